"""What the questions that are answered in prose share."""

from collections.abc import Mapping
from typing import ClassVar

from reportgen.grading.questions import Asked
from reportgen.grading.reading import learned
from reportgen.grading.reading.amounts import Match, fault_of
from reportgen.grading.reading.claims import ERROR_ODDS, Claims, Figure
from reportgen.grading.reading.masking import Cast
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement


class InWords(Asked):
    """A question that is answered in prose. The reader gives claims, and `judge` marks those."""

    # The faults that a way of answering is by itself, with the elements that each costs.
    STATED: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    @property
    def cast(self) -> Cast:
        return Cast(self.spec.ask, notes=("log",) * (self.fit.outcome.scale == "percent"))

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        raise NotImplementedError

    def mark(self, reading: Reading) -> Judgement:
        claims = learned.read(reading, self.cast)
        judgement = self.judged(claims)
        others = [(self.judged(own), probability) for own, probability in claims.rereadings()]
        turns = any(other.verdict != judgement.verdict for other, _ in others)
        for other, probability in others:
            # Figures seldom come out right by chance, which speaks for that reading.
            if (
                probability >= ERROR_ODDS
                and "wrong_value" in judgement.faults.keys() - other.faults.keys()
            ):
                judgement = other
        # One digit may be the right figure, roughly rounded, which some instructors allow.
        wrong = (own for own in claims.all_figures if own.at == judgement.places.get("wrong_value"))
        judgement.doubt("rough", not judgement.slip and any(own.quantity.is_rough for own in wrong))
        return judgement.doubt("other_figures", turns).doubt("too_long", claims.cut_short)

    def judged(self, claims: Claims) -> Judgement:
        judgement = Judgement(claims=claims)
        self.judge(claims, judgement)
        general = dict.fromkeys(
            ("off_topic", "contradiction", "false_claim"), (next(reversed(self.weights)),)
        )
        for code, elements in {**self.STATED, **general}.items():
            if not self.weights.keys().isdisjoint(elements):
                judgement.fault_if(claims[code], code, *elements)
        return judgement.settled()

    def no_figure(self, claims: Claims, judgement: Judgement, *elements: str) -> None:
        """In an answer that is on topic, the figure may only have gone unread."""
        judgement.fault("wrong_value", *elements).doubt("no_size", not claims["off_topic"].holds)
        judgement.slip = "no_figure"

    def judge_amounts(
        self, claims: Claims, judgement: Judgement, matches: Mapping[Figure, Match], element: str
    ) -> None:
        """Every figure that is offered must be right, and one of them must have its unit."""
        worst, best = (pick(matches, key=matches.__getitem__) for pick in (min, max))
        figure = worst if matches[worst] < Match.NO_UNIT else best
        match, unitless = matches[figure], claims["missing_units"]
        judgement.doubt("other_figures", match < Match.NO_UNIT <= matches[best])
        # Where no unit was recognised beside the figure, the reader may have seen one.
        unread = figure.quantity.bare or "units" not in self.weights
        if match >= Match.NO_UNIT and unread and "units" in self.weights:
            judgement.unsure |= (
                {"missing_units"} if unitless.holds != (match == Match.NO_UNIT) else set()
            )
            match = Match.NO_UNIT if unitless.holds else Match.RIGHT
        logged = not {"log", "percent"}.isdisjoint(self.cast.notes)
        # With the figure masked, the reader cannot tell whether thousands were multiplied out.
        scaled = claims.reading.lexicon.measures[0].scale != figure.quantity.scale and not unread
        codes = [*["wrong_units"] * (not scaled), *["log_misread"] * logged]
        for code in codes if match >= Match.NO_UNIT else ():
            # A figure can be right in itself, and yet be said to be of the wrong thing.
            if claims[code].holds:
                judgement.unsure.add(code)
                judgement.fault(
                    code if unread or code == "log_misread" else None,
                    "units",
                    element,
                    at=figure.at,
                )
        if not match and logged and claims["log_misread"].holds:
            match = Match.LOG_MISREAD
        if match < Match.NO_UNIT or "units" in self.weights:
            judgement.fault(*fault_of(match, element), at=figure.at)
