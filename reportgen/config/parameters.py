"""What each parameter does: which ones a report shows, and which ones choose its subject."""

import re
from collections.abc import Iterator, Mapping

from reportgen.config.config import Config
from reportgen.execution.files import digest
from reportgen.expressions.parser import PARAMETER

USE = re.compile(r"""['"]?(?:\$\{(\w+)\}|(?<![:\w]):(\w+))['"]?""")
# What stands before or after a value that is one end of a range.
BEFORE_BOUND = re.compile(
    r"(?:[<>]=|(?<!<)>|<|\bbetween|\bbetween\s+\S+\s+and)[\s(]*(?:\w+\s*\()?$", re.I
)
AFTER_BOUND = re.compile(r"\s*(?:[<>]=|<(?!>)|>)")
YEAR = re.compile(r"(19|20)\d\d(\d\d){0,2}")
DATE = re.compile(r"\d{4}-(?:\d\d(?:-\d\d.*)?|W\d\d|Q[1-4])")


def _uses(config: Config) -> Iterator[tuple[str, bool]]:
    """Each use of a parameter in choosing rows, and whether it is an end of a range there."""
    for spec in config.datasets.values():
        for text in filter(None, (spec.path, spec.sheet)):
            yield from ((name, False) for name in PARAMETER.findall(text))
        for text in filter(None, (spec.filter, spec.query, *spec.derive.values())):
            for use in USE.finditer(text):
                before = BEFORE_BOUND.search(text[max(0, use.start() - 80) : use.start()])
                yield use[1] or use[2], bool(before or AFTER_BOUND.match(text, use.end()))


def subject_params(config: Config) -> set[str]:
    """Those whose value may say whose data a report is on, as a client's name does.

    A date or an end of a range only moves the window on the same data.
    """
    uses = list(_uses(config))
    choosing = {name for name, is_bound in uses if not is_bound}
    bounds = {name for name, _ in uses} - choosing
    # Two ends that both move may pick out anything, such as a range of accounts.
    ends = [
        name
        for name, _ in uses
        if name in bounds and not YEAR.fullmatch(config.params.get(name, ""))
    ]
    if len([name for name in ends if not DATE.fullmatch(config.params.get(name, ""))]) > 1:
        choosing, bounds = choosing | set(ends), bounds - set(ends)
    across = config.history.across if config.history else ()
    return {
        name
        for name, value in config.params.items()
        if not (name in across or name in bounds or DATE.fullmatch(value))
        and (name in choosing or not value.isdecimal())
    }


def shown_params(config: Config) -> dict[str, str]:
    """Those that the report prints. Any other, such as a query's, is kept out of every file."""
    texts = [config.title, config.subtitle]
    for section in config.report.sections:
        own = config.attachments[section.path] if section.path else section.text.encode()
        texts += [f"${{{name.decode()}}}" for name in re.findall(rb"params\.(\w+)", own)]
    names = {name for text in texts for name in PARAMETER.findall(text)}
    for spec in config.datasets.values() if not config.by else ():
        names |= {first or second for first, second in USE.findall(spec.filter or "")}
    return {name: value for name, value in config.params.items() if name in names}


def param_digests(params: Mapping[str, str]) -> dict[str, str]:
    """Enough to tell whether a value is the same, without storing it."""
    return {name: digest(name, value)[:16] for name, value in params.items()}
