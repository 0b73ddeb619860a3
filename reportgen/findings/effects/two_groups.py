"""The effect of a policy on one group, against another that did not have it."""

from dataclasses import dataclass

from reportgen.findings.finding import Finding
from reportgen.models.inference import Estimate


@dataclass(frozen=True)
class Cell:
    """One group at one time. `mean` is on the outcome's scale."""

    treated: bool
    after: bool
    rows: int
    mean: float | None


@dataclass(frozen=True)
class Policy(Finding):
    """`variables` mark the group and the time; `levels` are their untreated and treated labels."""

    kind = topic = "policy"
    size: Estimate
    significant: bool | None
    cells: tuple[Cell, ...]
    levels: tuple[tuple[str, str], ...]
    # Whether the cells' means have the other variables alike, or are as observed.
    adjusted: bool
