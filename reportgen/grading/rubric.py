"""Fault codes, and how they become a verdict and points."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from typing import Literal

from reportgen.grading.reading.claims import Claim, Claims

Verdict = Literal["correct", "partial", "wrong"]
OMISSIONS = {
    *("missing_units", "missing_hold_constant", "reference_missing"),
    *("missing_error_term", "missing_hypotheses", "missing_evidence", "missing_shape"),
}
# The doubt on an answer that only the instructor can mark.
BY_HAND = "by_hand"
# No part of such an answer can be relied on.
FATAL = {"off_topic", "contradiction", "swapped_variables"}


def _verdict(faults: Set[str]) -> Verdict:
    return "wrong" if faults - OMISSIONS else "partial" if faults else "correct"


@dataclass
class Judgement:
    """Each fault with the rubric elements that it costs, and any reasons for a second look."""

    faults: dict[str, set[str]] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)
    # The faults that the reader is in doubt of, whether it found them or not.
    unsure: set[str] = field(default_factory=set)
    # For a fault, the token of the answer that shows it.
    places: dict[str, int] = field(default_factory=dict)
    # What probably led to a wrong figure.
    slip: str = ""
    # The coefficients that the student's own equation gave, to carry forward.
    coefficients: tuple[float, ...] | None = None
    # For an answer in prose, what was judged.
    claims: Claims | None = None

    def fault(self, code: str | None, *elements: str, at: int | None = None) -> "Judgement":
        if code:
            self.faults.setdefault(code, set()).update(elements)
            self.places |= {} if at is None else {code: at}
        return self

    def fault_if(self, claim: Claim, code: str, *elements: str) -> "Judgement":
        self.unsure |= {code} if claim.unsure else set()
        return self.fault(code if claim.holds else None, *elements, at=claim.at)

    def settled(self) -> "Judgement":
        """With a doubt for each unsure fault, if the verdict hangs on them."""
        if _verdict(self.faults.keys() - self.unsure) != _verdict(self.faults.keys() | self.unsure):
            self.doubts += sorted(self.unsure)
        for code in ("off_topic", "contradiction"):
            # The rest of such an answer cannot be said to be right or wrong.
            self.faults = {code: set()} if code in self.faults else self.faults
        return self

    def doubt(self, reason: str, when: object = True) -> "Judgement":
        if when and reason not in self.doubts:
            self.doubts.append(reason)
        return self

    @property
    def verdict(self) -> Verdict:
        return _verdict(self.faults.keys())

    def earned(self, weights: Mapping[str, float]) -> list[str]:
        if self.faults.keys() & FATAL:
            return []
        lost = set().union(*self.faults.values())
        return [element for element in weights if element not in lost]
