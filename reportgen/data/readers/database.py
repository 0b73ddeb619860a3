"""SQL through SQLAlchemy: read-only, within a time limit, and with no secret in any message."""

import re
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from datetime import UTC, datetime
from types import ModuleType
from typing import Any

import pyarrow as pa

from reportgen.config.config import Config
from reportgen.config.secrets import from_environment, redacted
from reportgen.data.raw import RawTable, Wanted, cell_array, typed_table
from reportgen.data.readers.statement import AS_TEXT, Statement, statement
from reportgen.errors import InputError, ReportgenError, import_extra, located
from reportgen.execution.files import sqlite_uri
from reportgen.expressions.parser import PARAMETER

FILE_DATABASES, MYSQL = ("sqlite", "duckdb"), ("mysql", "mariadb")
# What makes a server's transaction read-only. A URL can turn on autocommit, which begins none.
PREAMBLES = {
    "postgresql": ("BEGIN", "SET TRANSACTION READ ONLY"),
    "oracle": ("SET TRANSACTION READ ONLY",),
    **dict.fromkeys(MYSQL, ("START TRANSACTION READ ONLY",)),
}
Rows = tuple[list[str], Sequence[Any]]


def read_query(config: Config, dataset: str, wanted: Wanted) -> RawTable:
    sqlalchemy = import_extra("sqlalchemy", "sql")
    spec, place = config.datasets[dataset], config.place("datasets", dataset, "query")
    try:
        url = sqlalchemy.make_url(from_environment(str(spec.url)))
    except (sqlalchemy.exc.ArgumentError, ValueError):
        remedy = "Write it as postgresql://user@host/database or sqlite:///file.db."
        raise InputError("The url is not a SQLAlchemy URL.", remedy) from None
    hidden = [url.password, *url.query.values()]
    hidden += [url.host, url.username, url.database] if PARAMETER.search(str(spec.url)) else []
    secrets, backend = [str(value) for value in hidden if value], url.get_backend_name()
    with located(place):
        read_only = backend in (*PREAMBLES, *FILE_DATABASES)
        query = statement(str(spec.query), backend, config.params, config.text_params, read_only)
    fetch = _Fetch(sqlalchemy, _engine(sqlalchemy, url, config, secrets), query)
    try:
        header, rows = fetch.within(spec.timeout)
    except TimeoutError:
        cause = f"The database gave no result within {spec.timeout:g} seconds."
        raise ReportgenError(
            cause, "If it needs longer, set timeout on the dataset.", place
        ) from None
    except sqlalchemy.exc.SQLAlchemyError as error:
        reason = _reason(error, secrets, query.values)
        if fetch.connection is None:
            place = config.place("datasets", dataset, "url")
            raise ReportgenError(f"Cannot connect to the database: {reason}.", "", place) from None
        # SQLite and MySQL call a mistake in the SQL an operational error too.
        operational = isinstance(error, sqlalchemy.exc.OperationalError) and (
            backend == "postgresql" or re.search("locked|busy|disk i/o", reason, re.IGNORECASE)
        )
        if operational or getattr(error, "connection_invalidated", False):
            raise ReportgenError(f"The database failed: {reason}.", "Run again.", place) from None
        untyped = "could not determine data type" in reason
        remedy = "Give the parameter a type, as in :name::text." if untyped else ""
        raise InputError(f"The query failed: {reason}.", remedy, place) from None

    def column(index: int) -> pa.ChunkedArray:
        return _column([row[index] for row in rows], wanted.is_verbatim(header[index]))

    return typed_table(header, wanted, "the query's result", column)


def _engine(sqlalchemy: ModuleType, url: Any, config: Config, secrets: list[str]) -> Any:
    backend, options = url.get_backend_name(), {}
    if backend in FILE_DATABASES and url.database not in (None, "", ":memory:"):
        path = config.resolve(url.database.removeprefix("file:"))
        if not path.is_file():
            raise InputError(redacted(f"There is no database file {path}.", secrets))
        if backend == "sqlite":
            url = url.set(database=sqlite_uri(path.resolve()), query={"mode": "ro", "uri": "true"})
        else:
            url, options = url.set(database=str(path.resolve())), {"read_only": True}
    try:
        return sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool, connect_args=options)
    except (ImportError, sqlalchemy.exc.SQLAlchemyError) as error:
        raise InputError(
            f"There is no driver for {url.drivername} ({error}).",
            'Install one. For PostgreSQL: pip install "psycopg[binary]", with postgresql+psycopg://',
        ) from None


class _Fetch:
    """In a thread of its own, since drivers share no way to limit a query or a silent server."""

    def __init__(self, sqlalchemy: ModuleType, engine: Any, query: Statement) -> None:
        self._text, self._engine, self._query = sqlalchemy.text(query.text), engine, query
        self._result: Future[Rows] = Future()
        self.connection: Any = None
        self._session: int | None = None

    def within(self, seconds: float) -> Rows:
        threading.Thread(target=self._run, daemon=True).start()
        try:
            return self._result.result(min(seconds, threading.TIMEOUT_MAX))
        finally:
            if not self._result.done():
                # Cancelling talks to the same server, which may not answer either.
                stopping = threading.Thread(target=self._cancel, daemon=True)
                stopping.start()
                stopping.join(5)

    def _run(self) -> None:
        try:
            # The connection closes without a commit.
            with self._engine.connect() as connection:
                self.connection = connection.connection.driver_connection
                for line in PREAMBLES.get(self._engine.url.get_backend_name(), ()):
                    connection.exec_driver_sql(line)
                if self._engine.url.get_backend_name() in MYSQL:
                    self._session = connection.exec_driver_sql("SELECT CONNECTION_ID()").scalar()
                result = connection.execute(self._text, self._query.values)
                rows = list(result.keys()), result.fetchall()
            self._result.set_result(rows)
        except Exception as error:
            self._result.set_exception(error)

    def _cancel(self) -> None:
        if self._session is not None:
            # MySQL's drivers cannot cancel, and its server runs on after the client has gone.
            with suppress(Exception), self._engine.connect() as other:
                other.exec_driver_sql(f"KILL QUERY {self._session:d}")
        for name in ("interrupt", "cancel"):
            with suppress(Exception):
                getattr(self.connection, name)()


def _reason(error: Exception, secrets: list[str], values: Mapping[str, object]) -> str:
    """A failure is mailed, so it shows each parameter by its name and not by its value."""
    reason = redacted(str(getattr(error, "orig", error)).split("\n")[0].rstrip("."), secrets)
    for name, value in values.items():
        if len(text := str(value)) > 2:
            reason = reason.replace(text, f"${{{name.removesuffix(AS_TEXT)}}}")
    return reason


def _column(cells: list[Any], verbatim: bool) -> pa.ChunkedArray:
    """A server gives times in the zone of the connection, which says nothing of the data."""
    filled = [cell for cell in cells if cell is not None]
    if filled and all(isinstance(cell, datetime) and cell.tzinfo for cell in filled):
        instants = [cell and cell.astimezone(UTC) for cell in cells]
        return pa.chunked_array([instants], pa.timestamp("us", "UTC"))
    return cell_array(cells, verbatim)
