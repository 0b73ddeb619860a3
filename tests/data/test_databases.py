import getpass
import os
import shutil
import socket
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

import duckdb
import numpy as np
import pytest
import sqlalchemy
import yaml
from support import DATA, HOUSES

import reportgen
from reportgen import InputError, ReportgenError

PASSWORD = "s3cret-pass"
QUERY = "select price, area from houses where neighbourhood = :place and age < ${age}"


def config(url, query=QUERY):
    return {
        "params": {"place": "Edwards", "age": 60},
        "datasets": {"d": {"url": url, "query": query}},
        "models": {"m": "price ~ area"},
    }


def assert_matches_pandas(results):
    own = HOUSES[(HOUSES.neighbourhood == "Edwards") & (HOUSES.age < 60)]
    slope = results["models"]["m"]["coefficients"][1]["estimate"]
    assert slope == pytest.approx(np.polyfit(own.area, own.price, 1)[0])


@pytest.fixture
def sqlite(tmp_path):
    with closing(sqlite3.connect(tmp_path / "h.db")) as connection:
        HOUSES.to_sql("houses", connection)
    return f"sqlite:///{tmp_path / 'h.db'}"


@pytest.fixture(scope="module")
def postgres():
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    if not any(found):
        pytest.skip("PostgreSQL's server programs are not installed")
    programs = Path(next(filter(None, found))).parent
    user = "postgres" if os.geteuid() == 0 else None
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "password").write_text(PASSWORD)
        if user:
            shutil.chown(folder, user)

        def call(name, *arguments):
            line = [programs / name, "-D", "data", *arguments]
            subprocess.run(line, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        call("initdb", "-U", "analyst", "-A", "scram-sha-256", "--pwfile=password", "--no-sync")
        call("pg_ctl", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder}", "start")
        try:
            url = f"postgresql+psycopg://analyst:{PASSWORD}@127.0.0.1:{port}/postgres"
            engine = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool)
            HOUSES.to_sql("houses", engine, dtype={"price": sqlalchemy.Numeric(10, 3)})
            yield url
        finally:
            call("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture
def mariadb():
    server = shutil.which("mariadbd", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not server:
        pytest.skip("MariaDB's server is not installed")
    with tempfile.TemporaryDirectory() as folder:
        address = Path(folder, "socket")
        options = [f"--datadir={folder}", f"--socket={address}", f"--user={getpass.getuser()}"]
        line = [server, "--no-defaults", *options, "--skip-networking", "--skip-grant-tables"]
        with subprocess.Popen(line, stderr=subprocess.DEVNULL) as process:
            try:
                assert soon(address.exists)
                yield f"mysql+pymysql://analyst@localhost/?unix_socket={address}"
            finally:
                process.kill()


def soon(holds):
    return any(holds() or time.sleep(0.1) for _ in range(200))


def test_a_mysql_query_is_stopped_on_the_server_at_its_timeout(mariadb):
    slow = config(mariadb, "select benchmark(1e12, md5('x')) as price, 1 as area")
    slow["datasets"]["d"]["timeout"] = 1
    with pytest.raises(ReportgenError, match="1 second"):
        reportgen.analyse(slow)
    with sqlalchemy.create_engine(mariadb, poolclass=sqlalchemy.NullPool).connect() as own:
        assert soon(lambda: "md5" not in str(own.exec_driver_sql("show processlist").all()))


def test_sqlite_with_bound_parameters(sqlite):
    assert_matches_pandas(reportgen.analyse(config(sqlite)).results)
    with pytest.raises(InputError, match="no rows"):
        reportgen.analyse(config(sqlite), params={"place": "x' or '1'='1"})


def test_a_query_cannot_change_or_create_a_sqlite_file(sqlite, tmp_path):
    with pytest.raises(InputError, match="one SELECT"):
        reportgen.analyse(config(sqlite, "drop table houses"))
    with pytest.raises(InputError, match="no database file"):
        reportgen.analyse(config(f"sqlite:///{tmp_path / 'absent.db'}"))
    assert not (tmp_path / "absent.db").exists()


def test_postgresql_with_the_secret_in_no_output(postgres, tmp_path, monkeypatch):
    monkeypatch.setenv("WAREHOUSE", postgres)
    done = reportgen.run(config("${WAREHOUSE}") | {"history": True}, tmp_path, formats="html")
    assert_matches_pandas(done.results)
    written = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert not any(PASSWORD.encode() in content for content in written)
    again = reportgen.run(config("${WAREHOUSE}") | {"history": True}, tmp_path, formats="html")
    assert again.reports[0].status == "unchanged"


@pytest.mark.parametrize("option", ["", "?autocommit=true"])
def test_postgresql_is_left_unchanged_and_failures_hide_the_secret(postgres, monkeypatch, option):
    monkeypatch.setenv("WAREHOUSE", postgres + option)
    for query in (
        "select 1; delete from houses; commit",
        "with gone as (delete from houses returning price, area) select * from gone",
        "select price, area into copy from houses",
        "select 1 /* /* */ ' */; delete from houses; commit; --'",
    ):
        with pytest.raises(InputError, match=r"one SELECT|read-only|inside another"):
            reportgen.analyse(config("${WAREHOUSE}", query))
    assert_matches_pandas(reportgen.analyse(config("${WAREHOUSE}")).results)
    monkeypatch.setenv("WAREHOUSE", postgres.replace(PASSWORD, "wrong-pass"))
    with pytest.raises(ReportgenError, match="Cannot connect") as raised:
        reportgen.analyse(config("${WAREHOUSE}"))
    assert not {"wrong-pass", "analyst"} & set(str(raised.value).replace('"', " ").split())


@pytest.mark.parametrize(
    "more",
    [
        "and length(' :x') = 3 and length('it''s :x') = 7",
        "-- it's :x or ${y}\n and age < :age",
        "/* it's\n :x */ and neighbourhood = '${place}'",
        "and neighbourhood like '%' || :place || '%'",
        """and exists (select 1 as "it's :x", 2 as [it's :y]) and age < ${age}""",
    ],
)
def test_quotes_and_comments_hold_no_parameters(sqlite, more):
    assert_matches_pandas(reportgen.analyse(config(sqlite, f"{QUERY} {more}")).results)


def test_a_parameter_inside_a_longer_string_is_refused_with_the_remedy(sqlite):
    with pytest.raises(InputError) as raised:
        reportgen.analyse(config(sqlite, QUERY + " and neighbourhood like '%${place}%'"))
    assert "'%' || :place || '%'" in str(raised.value)


@pytest.mark.parametrize(
    "condition",
    [
        "${day}::date = date '2026-01-02'",
        "'${day}'::date = date '2026-01-02'",
        ":day::date = date '2026-01-02'",
        "date '${day}' = date '2026-01-02'",
        "'${digits}'::date = date '2026-01-02'",
        r"length($a$it's :x$a$) = 7 and length(E'\' :x') = 4 and length('\') = 1",
    ],
)
def test_postgresql_casts_and_quoting(postgres, monkeypatch, condition):
    monkeypatch.setenv("WAREHOUSE", postgres)
    own = config("${WAREHOUSE}", QUERY.replace("where", f"where {condition} and"))
    own["params"] |= {"day": "2026-01-02", "digits": 20260102}
    assert_matches_pandas(reportgen.analyse(own).results)


@pytest.fixture(params=["sqlite", "postgres"])
def either(request):
    return request.getfixturevalue(request.param)


def test_a_quoted_parameter_is_text_and_a_bare_one_a_number(either):
    query = (
        "select price, area from houses where cast(age as text) >= '${age}' and age < ${age} + 30"
    )
    expected = ((HOUSES.age.astype(str) >= "60") & (HOUSES.age < 90)).sum()
    assert reportgen.analyse(config(either, query)).results["models"]["m"]["n"] == expected


@pytest.mark.parametrize("query", ["vacuum into 'copy.db'", "attach 'copy.db' as c", "pragma x"])
def test_sqlite_s_own_ways_of_writing_are_refused(sqlite, query):
    with pytest.raises(InputError, match="one SELECT"):
        reportgen.analyse(config(sqlite, query))


def test_without_a_read_only_transaction_the_words_that_write_are_refused():
    from reportgen.data.readers.statement import statement

    assert statement("select [delete], 'drop' from t;", "mssql", {}, (), False).values == {}
    with pytest.raises(InputError, match="holds DELETE"):
        statement("select 1 DELETE from t", "mssql", {}, (), False)


# The driver has not caught up with SQLAlchemy's newer names.
@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::ResourceWarning")
def test_a_duckdb_file_is_found_beside_the_config_and_never_created(tmp_path):
    with closing(duckdb.connect(tmp_path / "h.duckdb")) as connection:
        connection.execute("create table houses as from read_csv(?)", [str(DATA / "houses.csv")])
    for name in ("h", "absent"):
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(config(f"duckdb:///{name}.duckdb")))
    assert_matches_pandas(reportgen.analyse(tmp_path / "h.yaml").results)
    with pytest.raises(InputError, match="no database file"):
        reportgen.analyse(tmp_path / "absent.yaml")
    assert not [*tmp_path.glob("absent.duckdb"), *Path().glob("*.duckdb")]


def test_a_query_that_never_ends_times_out(either):
    endless = "with recursive c(n) as (select 1 union all select n + 1 from c) select max(n) from c"
    own = config(either, endless)
    own["datasets"]["d"]["timeout"] = 0.3
    with pytest.raises(ReportgenError, match=r"no result within 0\.3 seconds") as raised:
        reportgen.analyse(own)
    assert raised.value.exit_code == 1


def test_a_lost_connection_is_no_fault_of_the_input(postgres):
    with pytest.raises(ReportgenError, match="The database failed") as raised:
        reportgen.analyse(config(postgres, "select pg_terminate_backend(pg_backend_pid())"))
    assert raised.value.exit_code == 1


def test_a_slope_on_time_is_the_same_in_any_connection_s_zone(postgres):
    query = """select t, extract(epoch from t) / 60 + sin(extract(epoch from t)) as minutes
        from generate_series(timestamptz '2026-03-28 20:00Z', '2026-03-29 08:00Z', '1 hour') t"""
    for zone in ("UTC", "Europe/Berlin"):
        own = config(f"{postgres}?options=-ctimezone%3D{zone}", query) | {
            "models": {"m": "minutes ~ t"}
        }
        slope = reportgen.analyse(own).results["models"]["m"]["coefficients"][1]["estimate"]
        assert slope == pytest.approx(1440, abs=5)


def test_a_database_s_intervals_are_minutes(postgres):
    query = "select price, age * interval '1 hour' as area from houses"
    slope = reportgen.analyse(config(postgres, query)).results["models"]["m"]["coefficients"][1]
    assert slope["estimate"] == pytest.approx(np.polyfit(60 * HOUSES.age, HOUSES.price, 1)[0])


@pytest.mark.parametrize("by", [[], ["neighbourhood"]])
def test_the_same_rows_in_another_order_are_unchanged(sqlite, tmp_path, by):
    own = config(sqlite, "select * from houses") | {"by": by}
    statuses = []
    for frame in (HOUSES, HOUSES[::-1], HOUSES.assign(price=HOUSES.price[::-1].to_numpy())):
        with closing(sqlite3.connect(tmp_path / "h.db")) as connection:
            frame.to_sql("houses", connection, if_exists="replace", index=False)
        statuses.append(
            {r.status for r in reportgen.run(own, tmp_path / "o", formats="html").reports}
        )
    assert statuses == [{"written"}, {"unchanged"}, {"written"}]


def test_a_query_s_parameters_are_in_no_file_and_no_message(postgres, tmp_path):
    own = config(postgres, QUERY + " and :token > ''") | {"history": True}
    for token in ("hush-one", "hush-two"):
        own["params"]["token"] = token
        reportgen.run(own, tmp_path, formats="html")
    assert not any(b"hush" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    own["datasets"]["d"]["query"] = "select '${token}'::integer"
    with pytest.raises(InputError, match=r'integer: "\$\{token\}"'):
        reportgen.analyse(own)


def test_a_parameter_whose_default_is_in_quotes_is_text(sqlite):
    own = config(sqlite, "select price, area from houses where printf('%03d', age) >= :age")
    own["params"]["age"] = "100"
    assert reportgen.analyse(own).results["models"]["m"]["n"] == (HOUSES.age >= 100).sum()
