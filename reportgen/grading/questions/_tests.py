"""What the tests of one variable and of the whole model share."""

import re

from reportgen.findings.hypotheses.tests import Decision
from reportgen.grading.questions import Asked
from reportgen.grading.reading import hypotheses
from reportgen.grading.reading.hypotheses import Hypotheses, says_zero
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement

GIVEN_AS = (
    r"(?:(?:=|~|:|\(|is|of|was|equals|about|around|approx|approximately|only|just|for|on|the|here"
    r"|basically|test|at|comes|out|to|V\d+|B\w+|log) ){0,7}"
)
COMPARED = (
    r"<|>|less|lower|below|under|smaller|greater|higher|above|over|bigger|larger|more|exceeds?"
    r"|beyond|past|tiny|small|large|big|high|low|huge|0|outside|within|inside"
)
IMPORTANCE = (
    r"(?:so|means|meaning|shows|therefore|thus) "
    r"(?:(?!not|significant)\S+ ){0,8}(?:most important|strongest|(?:very |really )?(?:large|big"
    r"|huge|strong) (?:effect|impact)|effect (?:\S+ ){0,4}(?:large|big|huge))"
)


class TestQuestion(Asked):
    ELEMENTS = {"hypotheses": 1, "evidence": 1, "conclusion": 2}  # noqa: RUF012
    LINEAR_ONLY = False
    decision: Decision
    # Other figures that count as evidence, such as the ends of the interval.
    supporting: tuple[float, ...] = ()

    def testable(self, decision: Decision) -> Decision:
        if decision.test is None:
            raise self.refusal("the model does not have the figures for this test")
        self.decision = decision
        return decision

    def wrongly_stated(self, reading: Reading, stated: Hypotheses) -> bool:
        null_wrong = stated.null is not None and not says_zero(reading, stated.null)
        alternative = stated.alternative
        one_sided = (
            alternative is not None
            and reading.has(r"[<>] 0", alternative)
            and not reading.has("or", alternative)
        )
        return (
            null_wrong or one_sided or (alternative is not None and says_zero(reading, alternative))
        )

    def check_conclusion(
        self, reading: Reading, stood_behind: list[str], judgement: Judgement
    ) -> list[str]:
        """Returns the clauses that the decision is read from."""
        return stood_behind

    def mark(self, reading: Reading) -> Judgement:
        judgement, stated = Judgement(), hypotheses.read_hypotheses(reading)
        stood_behind = self.check_conclusion(
            reading, hypotheses.asserted(reading, stated.rest, self.alpha), judgement
        )
        decided = hypotheses.decisions(reading, stood_behind)
        has_evidence = self._check_evidence(reading, stated.rest, judgement)
        if not (
            has_evidence
            or stated.null
            or reading.has(r"reject\w*|\w*significant\w*|sig|H0|evidence")
        ):
            return (
                Judgement()
                .fault("off_topic")
                .doubt("conclusion", decided and len(reading.tokens) < 8)
            )
        if self.wrongly_stated(reading, stated):
            in_words = not reading.has("=|≠", f"{stated.null} {stated.alternative}")
            both_alike = says_zero(reading, stated.null or "0") == says_zero(
                reading, stated.alternative or "≠"
            )
            judgement.fault("wrong_hypotheses", "hypotheses").doubt(
                "hypotheses", in_words and both_alike
            )
        elif not (stated.null and stated.alternative):
            unread = reading.has("H0") and reading.has("H1|≠|vs|versus|against")
            judgement.fault("missing_hypotheses", "hypotheses").doubt("hypotheses", unread)
        if not has_evidence:
            judgement.fault("missing_evidence", "evidence")
        if len(decided) == 2 or (
            reading.hedges and reading.has(r"or (?:\S+ ){0,4}(?:not|fail|reject|insignificant)")
        ):
            judgement.fault("contradiction").doubt("conclusion", not reading.hedges)
        elif not decided:
            judgement.fault("missing_evidence", "conclusion").doubt("conclusion")
        elif decided != {self.decision.significant}:
            judgement.fault("wrong_decision", "conclusion")
        outright, flatly = hypotheses.claims_null_is_true(reading, stood_behind)
        if outright or (flatly and decided == {False}):
            judgement.fault("accepts_null", "conclusion").doubt(
                "accepts_null", not outright and judgement.faults.keys() == {"accepts_null"}
            )
        elif flatly and decided == {True}:
            judgement.fault("contradiction").doubt("conclusion")
        if hypotheses.misreads_p(reading, stated.rest):
            judgement.fault("p_value_misread", "evidence")
        if reading.has(IMPORTANCE, stated.rest):
            judgement.fault("p_value_as_importance", "conclusion")
        return judgement

    def _check_evidence(self, reading: Reading, text: str, judgement: Judgement) -> bool:
        test = self.decision.test
        assert test is not None
        quantities = reading.quantities_in(text)

        def is_p(token: str) -> bool:
            quantity = reading.quantity(token)
            factor = 0.01 if quantity.dimension == "percent" else 1
            size, place = (part * factor for part in quantity.readings[0])
            tiny = (
                test.p_value < 1e-4
                and size <= 1e-3
                and (size >= 1e-5 or not size or 0.1 < test.p_value / size < 10)
            )
            return (
                tiny
                or abs(size - test.p_value) < place
                or quantity.near(test.p_value, 0.03, factor)
            )

        statistics = (test.statistic, *self.supporting)
        quoted = [
            is_p(t) or reading.quantity(t).near(self.alpha)
            for t in re.findall(rf"(?<!\S)p {GIVEN_AS}(Q\d+)", text)
        ]
        if test.distribution in ("t", "F"):
            given = re.findall(
                rf"(?<!critical )(?<!\S){test.distribution.lower()} {GIVEN_AS}(Q\d+)(?! /)", text
            )
            quoted += (
                [any(reading.quantity(t).near(test.statistic, 0.03) or is_p(t) for t in given)]
                if given
                else []
            )
        if not all(quoted):
            judgement.fault("wrong_value", "evidence").doubt("other_figures", any(quoted))
        return (
            bool(quoted)
            or any(q.near(value, 0.02) for q in quantities for value in statistics)
            or any(
                is_p(t) and not reading.quantity(t).near(self.alpha)
                for t in re.findall(r"Q\d+", text)
            )
            or reading.has(
                rf"(?:p|t|f) (?:[^\s.;]+ ){{0,8}}(?:{COMPARED})|(?:{COMPARED}) (?:\S+ )?(?:p|t|f)",
                text,
            )
            or reading.has(
                r"(?:interval|ci) (?:[^\s.;]+ ){0,14}0|0 (?:\S+ ){0,8}(?:interval|ci)", text
            )
        )
