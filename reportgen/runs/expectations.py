"""Conditions that a report must meet before it is written or sent."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta, tzinfo

from reportgen.config.config import Config
from reportgen.errors import InputError, ReportgenError, suggest
from reportgen.expressions.column import EPOCH, Column, days_of
from reportgen.findings.analysis import Analysis
from reportgen.findings.diagnostics.quality import Quality
from reportgen.findings.effects.effect import Effect
from reportgen.narration.notation import rounded

# No zone is further ahead of UTC, and clocks differ by a little.
AHEAD_WITHOUT_ZONE, AHEAD = timedelta(hours=14), timedelta(minutes=15)


def check_expectations(
    config: Config, analyses: Mapping[str, Analysis], now: datetime
) -> float | None:
    """Returns the time, in seconds since 1970, at which the data will be too old."""
    breaches = [
        f"in model {name}, {breach}"
        for name, own in analyses.items()
        for breach in _breaches(config, own)
    ]
    variables = {
        n for own in analyses.values() for n in (*own.fit.design.variables, *own.fit.left_out)
    }
    known = {
        name
        for analysis in analyses.values()
        for name in (*_signed(analysis), *analysis.fit.left_out)
    }
    # A level may belong to another group.
    for name in config.expect.signs.keys() - known:
        if config.by and "[" in name and name.partition("[")[0] in variables:
            continue
        cause = f"{name} is not a variable or term with one sign."
        raise InputError(cause, suggest(name, known), config.place("expect", "signs", name))
    expiries = []
    if (age := config.expect.max_age_days) is not None:
        for column in _time_columns(config, analyses):
            expiry, breach = _expiry(config, column, age, now)
            expiries.append(expiry)
            breaches += [breach] if breach and breach not in breaches else []
    if breaches:
        cause = f"An expectation was not met: {'; '.join(breaches)}."
        raise ReportgenError(cause, "No report was written or sent.", config.place("expect"))
    return min(expiries, default=None)


def _signed(analysis: Analysis) -> dict[str, float]:
    """By term, and by variable, whose average effect takes precedence."""
    effects = {
        f.variables[0]: f.overall[0].index.value
        for f in analysis.all(Effect)
        if len(f.overall) == 1
    }
    return {c.term: c.estimate for c in analysis.shown} | effects


def _breaches(config: Config, analysis: Analysis) -> Iterator[str]:
    expect, rows = config.expect, analysis.fit.n
    if expect.min_rows and rows is not None and rows < expect.min_rows:
        yield f"{rows:,} rows were used, and min_rows is {expect.min_rows:,}"
    for quality in analysis.all(Quality):
        fit = quality.pseudo_r_squared if quality.r_squared is None else quality.r_squared
        if expect.min_r_squared and fit is None and analysis.fit.sample:
            yield "min_r_squared is set, and this model has no R² or pseudo-R²"
        elif expect.min_r_squared and fit is not None and fit < expect.min_r_squared:
            yield f"R² is {rounded(fit)}, and min_r_squared is {expect.min_r_squared:g}"
    signed = _signed(analysis)
    for name, sign in expect.signs.items():
        if name in signed and signed[name] * (1 if sign == "positive" else -1) <= 0:
            yield f"the estimate for {name} is {rounded(signed[name])}, and should be {sign}"


def _time_columns(config: Config, analyses: Mapping[str, Analysis]) -> list[Column]:
    tables = [analysis.fit.sample.table for analysis in analyses.values() if analysis.fit.sample]
    times = [table.columns[table.time] for table in tables if table.time]
    if not (dates := [time for time in times if time.kind == "date"]):
        place = config.place("expect", "max_age_days")
        raise InputError("max_age_days needs a column of dates.", "Set time on the dataset.", place)
    return dates


def _expiry(config: Config, column: Column, age: float, now: datetime) -> tuple[float, str]:
    """When the newest row that is not in the future becomes too old, and the breach if it has."""
    zone: tzinfo = UTC
    latest = now.astimezone(UTC) + (AHEAD if column.clock else AHEAD_WITHOUT_ZONE)
    if config.schedule and not column.clock:
        from reportgen.runs.schedule import cron_of

        zone = cron_of(config).zone
    past = column.values[column.values <= days_of(latest)]
    future = ""
    if len(past) < len(column.values):
        future = f" ({column.text_of(column.values[-1])} is in the future, and does not count)"
    if not len(past):
        return 0.0, f"no row is dated today or before{future}"
    newest = float(past[-1])
    # A date with no time of day counts as the whole of that day.
    days = newest + age + (float(column.local(newest)) % 1 == 0)
    expiry = (EPOCH + timedelta(days=min(days, 1e6))).replace(tzinfo=zone).timestamp()
    breach = f"the newest row is dated {column.text_of(newest)}, over {age:g} days ago{future}"
    return expiry, breach if now.timestamp() > expiry else ""
