"""How far to trust a model, at a glance: a line for each doubt, and one for all that passed."""

from collections.abc import Callable, Iterator, Sequence

from reportgen.findings.claims import AboutConclusion
from reportgen.findings.diagnostics.checks import Check, EqualVariance, Normality, Overdispersion
from reportgen.findings.diagnostics.dependence import SerialCorrelation
from reportgen.findings.diagnostics.stationarity import Stationarity
from reportgen.findings.finding import Finding
from reportgen.findings.sensitivity.fragility import Fragility
from reportgen.findings.sensitivity.robustness import Robustness
from reportgen.findings.sensitivity.stability import Break, Growth
from reportgen.narration.opening import Point
from reportgen.narration.sentences.diagnostics import LARGE_SAMPLE_DF
from reportgen.narration.templates import Catalogue
from reportgen.narration.view import ModelView

MOST_IN_A_LINE = 3


def _failures(m: ModelView) -> Iterator[tuple[str, Sequence[Finding], Sequence[Finding]]]:
    """Each topic, with its findings and those of them that are a doubt."""
    fragile = sorted(m.found(Fragility), key=lambda f: not f.was_significant)
    robust, growth = m.found(Robustness), m.found(Growth)
    for topic, doubted in (
        ("robustness", [f for f in robust if f.changed]),
        ("fragility", fragile),
    ):
        shown = [f for f in doubted if not f.in_appendix]
        # Where only a test in the appendix changes, there is nothing to doubt and nothing to pass.
        if shown or not doubted:
            yield topic, robust or shown, shown
    yield "growth", growth, [f for f in growth if f.late or f.opposite or f.wavered]
    for check in m.found(Check):
        yield check.topic, [check], [] if check.passed else [check]
    timed: list[Break | SerialCorrelation] = [*m.found(Break), *m.found(SerialCorrelation)]
    for found in timed:
        yield found.topic, [found], [found] if found.significant else []


def is_minor(m: ModelView, finding: Finding) -> bool:
    """Whether a failed check is one that the standard errors, or the number of rows, allow for."""
    if isinstance(finding, EqualVariance | Overdispersion):
        return m.errors != "classical"
    if isinstance(finding, Robustness):
        return m.errors in ("cluster", "survey")
    if isinstance(finding, SerialCorrelation):
        steady = all(check.passed for check in m.found(Stationarity))
        within = finding.within and m.column(finding.within)
        return steady and (within in m.clustered_by if within else m.errors == "hac")
    return isinstance(finding, Normality) and (m.residual_df or 0) >= LARGE_SAMPLE_DF


def checklist(
    m: ModelView, is_said: Callable[[Finding], bool] = lambda _: False, short: bool = False
) -> list[Point]:
    say = m.catalogue("trust", say=m.phrase)
    lines, groups = [], {name: list[str]() for name in ("earlier", "minor", "passed")}
    for topic, found, failed in _failures(m):
        # The opening does not name rows, so the finding that does is said here as well.
        fresh = [f for f in failed if not is_said(f) or _names_more(m, f, short)]
        if fresh and is_minor(m, fresh[0]):
            groups["minor"].append(say(f"{topic}_minor"))
        elif fresh:
            text = " ".join(_sentences(m, say, fresh, short))
            lines.append(Point(say(f"{topic}_failed"), text, tuple(fresh), True))
        elif failed:
            groups["earlier"].append(say(f"{topic}_failed").rstrip(".").lower())
        elif found:
            groups["passed"].append(say(f"{topic}_passed"))
    for name, items in groups.items():
        if items:
            text = m.cap(say("listed", items=items))
            lines.append(Point(say(name), text, warns=name == "earlier", passed=name == "passed"))
    return lines


def _sentences(m: ModelView, say: Catalogue, found: list[Finding], short: bool) -> Iterator[str]:
    # A result that is nearly significant needs no more than a mention.
    near = [f for f in found if isinstance(f, Fragility) and not f.was_significant]
    hidden = [f for f in near if set(f.leads_for or f.variables).isdisjoint(m.focus)]
    found = [f for f in found if f not in hidden]
    yield from (m.say(finding, short) for finding in found[:MOST_IN_A_LINE])
    if rest := [f for f in found[MOST_IN_A_LINE:] if isinstance(f, AboutConclusion)]:
        yield say("and_for", labels=m.phrase.conclusions(rest))
    if hidden:
        yield say("nearly", labels=m.phrase.conclusions(hidden))
    if not short and any(isinstance(own, Fragility) for own in found):
        yield say("picked")


def _names_more(m: ModelView, finding: Finding, short: bool) -> bool:
    return not short and m.private_rows and bool(getattr(finding, "rows", ()))
