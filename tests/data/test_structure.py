"""A dataset's calendar, lags, treatments and codings come from all of its rows."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from hypothesis import given
from hypothesis import strategies as st
from support import column, config_file, finding, model, page_text

import reportgen
from reportgen import InputError

approx = pytest.approx
RNG = np.random.default_rng(5)
NOISE = RNG.normal(size=2_000)
MONTHS = pd.date_range("2021-03-01", periods=40, freq="MS")
WEEKS = pd.date_range("2020-10-05", periods=40, freq="7D")
QUARTERS = pd.date_range("2011-04-01", periods=40, freq="QS")
DAYS = pd.date_range("2023-12-10", periods=40)
ISO = WEEKS.isocalendar()
# Each spelling of forty periods, and the name of the next.
NUMBERED = {
    "202103": (100 * MONTHS.year + MONTHS.month, "2024-07"),
    "2021.03": (MONTHS.year + MONTHS.month / 100, "2024-07"),
    "202041": (100 * ISO.year.astype(int) + ISO.week.astype(int), "2021-07-12"),
    "20112": (10 * QUARTERS.year + QUARTERS.quarter, "2021 Q2"),
    "201102": (100 * QUARTERS.year + QUARTERS.quarter, "2021 Q2"),
    "2011.2": (QUARTERS.year + QUARTERS.quarter / 10, "2021 Q2"),
    "2011.25": (QUARTERS.year + (QUARTERS.quarter - 1) / 4, "2021 Q2"),
    "20231210": (DAYS.strftime("%Y%m%d").astype(int), "2024-01-19"),
    "20210301": (MONTHS.strftime("%Y%m%d").astype(int), "2024-07"),
    "Excel's months": ((MONTHS - pd.Timestamp("1899-12-30")).days, "2024-07"),
    "a counter": (np.arange(5_001, 5_041), "5041"),
}


def growing(times):
    count = len(times)
    return pd.DataFrame({"when": np.asarray(times), "y": 2 * np.arange(count) + NOISE[:count]})


def slope(frame, formula="y ~ trend()", **settings):
    return column(model(frame, formula, **{"time": "when"} | settings), "estimate")[-1]


@pytest.mark.parametrize("name", NUMBERED)
def test_times_written_as_numbers_are_periods(name):
    times, following = NUMBERED[name]
    frame = growing(times)
    results = model(frame.sample(frac=1, random_state=0), "y ~ trend()", time="when", forecast=1)
    assert column(results, "estimate")[1] == approx(np.polyfit(range(40), frame.y, 1)[0])
    assert finding(results, "forecast")["periods"][0]["time"] == following
    assert model(frame, "y ~ lag(y)", time="when")["n"] == 39


def test_one_year_s_numbers_could_be_months_or_weeks():
    frame = growing(range(202301, 202313))
    with pytest.raises(InputError, match=r"months or weeks.*dates: year-month or year-week"):
        slope(frame, forecast=1)
    for settings, following in (
        ({"dates": "year-week"}, "2023-03-27"),
        ({"time": "month"}, "2024-01"),
    ):
        settings = {"time": "when", "forecast": 1} | settings
        found = finding(
            model(frame.assign(month=frame.when), "y ~ trend()", **settings), "forecast"
        )
        assert found["periods"][0]["time"] == following


def test_such_a_time_is_a_date_as_a_predictor_and_a_number_in_a_filter():
    frame = growing(NUMBERED["202103"][0])
    kept = frame.when >= 202201
    per_day = np.polyfit((MONTHS - MONTHS[0]).days[kept], frame.y[kept], 1)[0]
    found = model(frame, "y ~ when", filter="when >= 202201")
    assert column(found, "estimate")[1] == approx(per_day)
    as_a_number = slope(frame, "y ~ when", variables={"when": {"type": "number"}})
    assert as_a_number == approx(np.polyfit(frame.when, frame.y, 1)[0])


@given(st.integers(0, 10_000), st.sampled_from([(19_000, 21_000), (190_000, 210_000)]))
def test_amounts_are_not_taken_for_dates(seed, bounds):
    x = np.random.default_rng(seed).integers(*bounds, 15)
    found = model(pd.DataFrame({"x": x, "y": NOISE[:15]}), "y ~ x")
    assert column(found, "estimate")[1] == approx(np.polyfit(x, NOISE[:15], 1)[0])


def own_lag(frame):
    return smf.ols("y ~ before", frame.assign(before=frame.y.shift())).fit().params["before"]


HOLIDAYS = ["2024-01-15", "2024-02-19", "2024-03-28", "2024-03-29"]
UNBROKEN = {
    "trading days": pd.bdate_range("2024-01-02", "2024-05-03", freq="C", holidays=HOLIDAYS),
    "six-day weeks": pd.bdate_range("2024-01-02", "2024-04-06", freq="C", weekmask="1111110"),
    "Sunday to Thursday": pd.bdate_range("2024-01-02", "2024-04-04", freq="C", weekmask="1111001"),
    "last working days": pd.date_range("2019-01-01", periods=40, freq="BME"),
    "weeks moved by a holiday": WEEKS - pd.to_timedelta(1 * (np.arange(40) % 13 == 5), "D"),
    "autumn": pd.date_range("2023-10-27", periods=99, freq="h", tz="Europe/Berlin"),
    "spring": pd.date_range("2023-03-10", periods=99, freq="h", tz="America/New_York"),
}
UNBROKEN |= {f"{name}, no zone": UNBROKEN[name].tz_localize(None) for name in ("autumn", "spring")}


@pytest.mark.parametrize("name", UNBROKEN)
def test_every_row_has_the_one_before_it(name):
    frame = growing(UNBROKEN[name]).assign(when=UNBROKEN[name])
    results = model(frame, "y ~ lag(y)", time="when", forecast=2)
    assert results["n"] == len(frame) - 1
    assert column(results, "estimate")[1] == approx(own_lag(frame))


@pytest.mark.parametrize("name", ["autumn", "spring", "autumn, no zone"])
def test_the_hour_is_the_clock_s(name):
    frame = growing(UNBROKEN[name]).assign(when=UNBROKEN[name], hour=UNBROKEN[name].hour)
    expected = smf.ols("y ~ C(hour)", frame).fit().params.to_numpy()
    assert column(model(frame, "y ~ season()", time="when"), "estimate") == approx(expected)


def test_a_forecast_skips_the_days_off_and_the_report_counts_the_holidays():
    report = reportgen.regress(
        growing(UNBROKEN["trading days"]), "y ~ trend()", time="when", forecast=1
    )
    assert report.findings("forecast")[0]["periods"][0]["time"] == "2024-05-06"
    assert "four working days with no data are taken for holidays" in page_text(report.html)


def test_a_month_of_missing_days_is_no_holiday():
    days = pd.bdate_range("2024-01-02", "2024-12-31")
    frame = growing(days[days.month != 6])
    assert model(frame, "y ~ lag(y)", time="when")["n"] == len(frame) - 2


@pytest.mark.parametrize(
    "years",
    [np.delete(np.arange(1896, 2024, 4), [5, 11, 12]), [1990, 1993, 1995, 2000, 2004, 2011]],
)
def test_a_trend_counts_the_time_that_has_passed(years):
    frame = growing(years)
    found = finding(model(frame, "y ~ trend()", time="when"), "effect")
    assert found["overall"][0]["size"]["value"] == approx(np.polyfit(years, frame.y, 1)[0])
    assert "a year" in found["text"]


def firms(years=range(2011, 2019), count=12):
    frame = pd.DataFrame([(f, y) for f in range(count) for y in years], columns=["firm", "year"])
    rows = len(frame)
    frame = frame.assign(x=NOISE[:rows], y=NOISE[-rows:], region=np.where(frame.firm % 2, "N", "S"))
    return frame.assign(before=frame.groupby("firm").x.shift())


def test_in_uneven_waves_a_lag_is_the_wave_before():
    frame = firms([2001, 2002, 2005, 2009, 2016])
    found = model(frame, "y ~ lag(x)", panel="firm", time="year")
    assert column(found, "estimate") == approx(smf.ols("y ~ before", frame).fit().params.to_numpy())
    assert "one wave earlier" in finding(found, "effect")["text"]


@given(
    st.sampled_from(["year >= 2015", "x > -0.5", 'region == "N" and year != 2014', "year == 2016"]),
    st.integers(0, 99),
)
def test_a_lag_sees_behind_any_filter(condition, seed):
    frame = firms()
    expected = smf.ols("y ~ before", frame.query(condition)).fit()
    shuffled = frame.sample(frac=1, random_state=seed)
    found = model(shuffled, "y ~ lag(x)", panel="firm", time="year", filter=condition)
    assert (found["n"], column(found, "estimate")[1]) == approx(
        (expected.nobs, expected.params["before"])
    )


@pytest.mark.parametrize("one", ["firm == 3", 'name == "f3"'])
def test_a_filter_that_picks_one_series_still_looks_back_within_it(one):
    frame = firms(range(1990, 2020)).assign(name=lambda rows: "f" + rows.firm.astype(str))
    condition = f"{one} and year >= 2000"
    expected = smf.ols("y ~ before", frame.query(condition)).fit()
    found = model(frame, "y ~ lag(x)", time="year", filter=condition)
    assert (found["n"], column(found, "estimate")[1]) == approx((20, expected.params["before"]))


def test_each_group_is_its_own_series_on_its_own_calendar(tmp_path):
    later = MONTHS + pd.DateOffset(months=40)
    parts = {"a": growing(MONTHS), "b": growing(later), "c": growing(QUARTERS)}
    frame = pd.concat(part.assign(client=name) for name, part in parts.items())
    path = config_file(tmp_path, frame, "y ~ lag(y)", {"time": "when"}, by="client")
    for done, part in zip(reportgen.run(path, tmp_path / "o").reports, parts.values(), strict=True):
        found = done.results["models"]["main"]
        assert (found["n"], column(found, "estimate")[1]) == approx((39, own_lag(part)))


def test_a_panel_split_by_year_looks_back_to_the_year_before(tmp_path):
    dataset = {"panel": "firm", "time": "year", "filter": "year > 2016"}
    path = config_file(tmp_path, firms(), "y ~ lag(x)", dataset, by="year")
    done = reportgen.run(path, tmp_path / "o").reports
    assert [report.results["models"]["main"]["n"] for report in done] == [12, 12]


def adopters():
    frame = firms(range(2010, 2020), 30)
    start = np.array([2013, 2016, 2019, 9999, 9999])[frame.firm % 5]
    since = frame.year - start
    return frame.assign(post=1 * (since >= 0), since=since, y=frame.y / 100 + (since + 1).clip(0))


def staggered(frame, **settings):
    did = {"panel": "firm", "time": "year", "did": {"treated": "post"}}
    return model(frame, "y ~ post | firm + year", **did | settings)


def test_a_treatment_starts_when_it_did_whatever_rows_are_kept():
    frame = adopters()
    frame.loc[frame.since == 1, "y"] = np.nan
    study = finding(staggered(frame, filter="since != 0 and year < 2019"), "event_study")
    after = {m["periods"]: m["size"]["value"] for m in study["moments"] if m["periods"] >= 0}
    assert after == approx({2: 3, 3: 4, 4: 5, 5: 6}, abs=0.05)
    assert "12 did not have it and six had it only outside the periods compared" in study["text"]


def test_rows_after_a_treatment_ends_are_left_out_and_told():
    frame = adopters()
    frame.loc[frame.since > 3, "post"] = 0
    found = staggered(frame)
    assert column(found, "estimate")[0] == approx(frame.y[frame.post == 1].mean(), abs=0.02)
    assert "the 18 rows that followed were left out" in finding(found, "event_study")["text"]


def test_comparison_units_that_appear_only_afterwards_are_no_comparison():
    frame = adopters().query("firm % 5 == 0 or (firm % 5 > 2 and year >= 2013)")
    with pytest.raises(InputError, match="nothing to compare with"):
        staggered(frame)


def lives():
    frame = pd.DataFrame({"t": np.abs(NOISE[:90]), "x": NOISE[90:180], "site": list("ABC") * 30})
    return frame.assign(status=np.where((frame.site == "B") | (NOISE[200:290] > 0.5), 1, 2))


def test_where_nobody_died_a_status_of_one_is_not_death():
    with pytest.raises(InputError, match="no events"):
        model(lives(), "Surv(t, status) ~ x", filter='site == "B"')
    found = finding(model(lives(), "Surv(t, status) ~ x", filter="status == 2"), "events")
    assert found["censored"] == 0


@pytest.mark.parametrize(
    ("name", "about"),
    [("CNSR", {}), ("is_alive", {}), ("s", {"levels": {1: "censored", 0: "dead"}})],
)
def test_a_column_that_marks_the_censored_must_be_spelt_out(name, about):
    frame = lives().assign(**{name: 2 - lives().status})
    with pytest.raises(InputError, match=rf"Surv\(time, {name} == 0\)"):
        model(frame, f"Surv(t, {name}) ~ x", variables={name: about})
    found = model(frame, f"Surv(t, {name} == 0) ~ x", variables={name: about})
    assert finding(found, "events")["censored"] == frame[name].sum()


def test_times_made_by_subtraction_keep_their_ties():
    frame = lives().assign(tenths=np.ceil(10 * lives().t), start=(50 + 9 * NOISE[:90]).round(1))
    frame["end"] = (frame.start + frame.tenths / 10).round(1)
    exact = column(model(frame, "Surv(tenths, status) ~ x"), "estimate")
    found = model(frame, "Surv(years, status) ~ x", derive={"years": "end - start"})
    assert column(found, "estimate") == approx(exact)


YEARS = np.arange(1985, 2011)


@pytest.mark.parametrize(
    "times",
    [
        MONTHS.strftime("%y%m").astype(int),
        MONTHS.strftime("%m%Y").astype(int),
        DAYS.strftime("%y%m%d").astype(int),
        DAYS.strftime("%Y%j").astype(int),
        np.add.outer(100 * YEARS[:4], np.arange(1, 14)).ravel(),
        np.add.outer(10 * YEARS, [1, 2]).ravel(),
    ],
    ids=["YYMM", "MMYYYY", "YYMMDD", "days of the year", "13 periods", "half-years"],
)
def test_other_numbers_that_join_a_year_and_a_period_are_refused(times):
    with pytest.raises(InputError, match="seems to join a year and a period"):
        slope(growing(times))


@given(st.sets(st.integers(0, 39), max_size=8), st.sampled_from([1, 85, 1880, 1990]))
def test_a_count_with_missing_periods_is_not(missing, first):
    times = np.delete(first + np.arange(40), list(missing))
    frame = growing(times)
    assert slope(frame) == approx(np.polyfit(times, frame.y, 1)[0])


@pytest.mark.parametrize("form", ["{}-{:02}", "{}/{:02}", "{}{:02}", "FY{}"])
@pytest.mark.parametrize("years", [YEARS[:12], np.arange(2000, 2012)])
def test_fiscal_years_are_years(form, years):
    frame = growing([form.format(year, (year + 1) % 100) for year in years])
    results = model(frame, "y ~ trend()", time="when", forecast=1)
    assert finding(results, "forecast")["periods"][0]["time"] == str(years[-1] + 1)


def test_no_forecast_is_made_for_an_hour_that_is_never_open():
    hours = pd.date_range("2024-03-04", periods=120, freq="h")
    with pytest.raises(InputError, match="2024-03-08 17:00:00, and no day has data at that hour"):
        slope(growing(hours[hours.hour.isin(range(9, 17))]), forecast=2)


def test_staggered_adoption_is_not_fitted_as_plain_fixed_effects_in_another_family():
    with pytest.raises(InputError, match="need a linear model, not family: poisson"):
        staggered(adopters().assign(y=lambda rows: rows.y.abs().round()), family="poisson")


def test_a_row_without_its_time_is_left_out_of_a_trend():
    months = [None, *pd.date_range("2021-01-01", periods=30, freq="MS")]
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(31, 2)), columns=["x", "y"])
    fits = [
        reportgen.regress(own, "y ~ month + lag(x)", time="month").results["models"]
        for own in (frame.assign(month=months), frame.assign(month=months)[1:])
    ]
    with_blank, without = ([own["coefficients"] for own in fit.values()] for fit in fits)
    assert with_blank == without
