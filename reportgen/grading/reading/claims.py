"""What an answer asserts, each claim with its place in the answer and the reader's confidence."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from reportgen.grading.reading.quantities import Quantity
from reportgen.grading.reading.tokens import Reading

# What a number can be in an answer. An aside is working, a given, or a figure that is taken back.
ROLES = ("aside", "step", "value", "bound", "p_value", "statistic", "unexplained", "standardized")
# What its words can say. The first few are claims about the data, and the rest are ways of
# answering, under their fault codes.
STATEMENTS = (
    *("up", "down", "either_way", "rejects", "retains", "first_wins", "second_wins"),
    *("peak", "trough"),
    *("off_topic", "contradiction", "false_claim", "swapped_variables", "wrong_variable"),
    *("missing_hold_constant", "reference_missing", "missing_hypotheses", "missing_evidence"),
    *("missing_units", "wrong_units", "log_misread", "wrong_hypotheses", "accepts_null"),
    *("p_value_misread", "p_value_as_importance", "all_significant", "r_squared_misread"),
    *("interval_misread", "raw_coefficient_comparison", "odds_misread", "interaction_misread"),
)
# The reader is in doubt where the other reading has at least this probability. It is low because
# the model is surer than it should be of answers unlike those it learned from.
DOUBT = 0.007
MOST_REREADINGS = 4
ERROR_ODDS = 0.15


@dataclass(frozen=True)
class Claim:
    """`at` is the token that it rests on most."""

    probability: float
    at: int

    @property
    def holds(self) -> bool:
        return self.probability >= 0.5

    @property
    def unsure(self) -> bool:
        return DOUBT <= self.probability <= 1 - DOUBT

    @property
    def denied(self) -> "Claim":
        return Claim(1 - self.probability, self.at)

    @property
    def as_an_error(self) -> "Claim":
        """The reader takes either way to be as likely, but most students have it right."""
        weight = ERROR_ODDS * self.probability
        return Claim(weight / (weight + 1 - self.probability), self.at)


@dataclass(frozen=True)
class Figure:
    """`rival` is its next likeliest role, where the reader is in doubt."""

    quantity: Quantity
    role: str
    at: int
    rival: str | None = None
    rival_probability: float = 0.0


@dataclass(frozen=True)
class Claims:
    reading: Reading
    statements: Mapping[str, Claim]
    all_figures: tuple[Figure, ...]
    # Whether the answer was too long for the reader to take in whole.
    cut_short: bool = False
    # The statements that a judge has asked for, which are those that bear on the mark.
    consulted: set[str] = field(default_factory=set)

    def __getitem__(self, statement: str) -> Claim:
        self.consulted.add(statement)
        return self.statements[statement]

    def figures(self, *roles: str) -> list[Figure]:
        return [own for own in self.all_figures if own.role in roles]

    def rereadings(self) -> Iterator[tuple["Claims", float]]:
        """With each doubtful figure in its other role, and how likely that is."""
        doubtful = [own for own in self.all_figures if own.rival]
        for figure in doubtful[:MOST_REREADINGS]:
            other = replace(figure, role=figure.rival or figure.role)
            figures = tuple(other if own is figure else own for own in self.all_figures)
            yield replace(self, all_figures=figures), figure.rival_probability
