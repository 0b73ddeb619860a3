"""Say which way a coefficient is biased when another variable is left out."""

from reportgen.errors import InputError
from reportgen.findings.finding import Finding
from reportgen.grading.questions._prose import InWords
from reportgen.grading.reading.claims import Claims
from reportgen.grading.reading.lexicon import words_of
from reportgen.grading.reading.masking import Cast
from reportgen.grading.reading.spelling import stem
from reportgen.grading.rubric import Judgement


class Question(InWords):
    ELEMENTS = {"direction": 1, "reason": 1}
    STATED = {"missing_evidence": ("reason",)}
    NEEDS, MAY_TAKE = ("term", "omitted"), ("with_outcome", "with_term")

    def prepare(self) -> Finding:
        fit, spec = self.fit, self.spec
        self.index, self.name = self.column(str(spec.term)), self.variable(str(spec.term))
        self.in_model = spec.omitted in fit.design.variables
        if spec.omitted == self.name:
            raise InputError("omitted and term are the same variable.")
        self.signs = self._from_the_model() if self.in_model else self._stated()
        self.direction = "up" if self.signs[0] == self.signs[1] else "down"
        return Finding((self.name,))

    def _stated(self) -> tuple[bool, bool]:
        """Whether it goes up with the outcome, and with the term."""
        if not (self.spec.with_outcome and self.spec.with_term):
            raise InputError(
                f"{self.spec.omitted} is not in the model, so its relations must be stated.",
                "Set with_outcome and with_term, each to positive or negative.",
            )
        return self.spec.with_outcome == "positive", self.spec.with_term == "positive"

    def _from_the_model(self) -> tuple[bool, bool]:
        """The bias is its coefficient times its own slope on the term, so that gives the slope."""
        fit, spec, omitted = self.fit, self.spec, self.column(str(self.spec.omitted))
        raises = bool(fit.coefficients[omitted] > 0)
        kept = [index for index in range(len(fit.coefficients)) if index != omitted]
        smaller = fit.on_columns(kept)
        if spec.with_outcome or bool(smaller) == bool(spec.with_term):
            remedy = (
                "Give neither with_outcome nor with_term." if smaller else "Give with_term alone."
            )
            raise InputError(f"{spec.omitted} is in the model.", remedy)
        if smaller is None:
            return raises, spec.with_term == "positive"
        bias = smaller.coefficients[kept.index(self.index)] - fit.coefficients[self.index]
        return raises, bool(bias > 0) == raises

    @property
    def cast(self) -> Cast:
        second = self.names.index(str(self.spec.omitted), 1) if self.in_model else None
        # To overstate a negative effect is to bias it down.
        notes = ("falling",) * bool(self.fit.coefficients[self.index] < 0)
        return Cast(self.spec.ask, self.names.index(self.name, 1), second=second, notes=notes)

    def facts(self) -> dict[str, object]:
        omitted = self.spec.omitted
        return {
            "column": self.index,
            "omitted": self.fit.design.columns[self.column(str(omitted))].label
            if self.in_model
            else omitted,
            "in_model": self.in_model,
            "signs": ["positively" if own else "negatively" for own in self.signs],
            "upward": self.direction == "up",
        }

    def judged(self, claims: Claims) -> Judgement:
        """The reader is not told the signs, and so can only suspect that a reason is false."""
        judgement = super().judged(claims)
        suspect = judgement.faults.pop("false_claim", None) is not None
        reading = claims.reading
        named = {stem(word) for word in words_of(str(self.spec.omitted))} & set(
            map(stem, reading.words)
        )
        # A sound reason speaks of the omitted variable, or of both of the others.
        grounded = named or len(set().union(*(own.variables for own in reading.mentions))) > 1
        judgement.doubt("false_claim", suspect and judgement.verdict != "wrong")
        return judgement.doubt("false_claim", not grounded and judgement.verdict == "correct")

    def judge(self, claims: Claims, judgement: Judgement) -> None:
        judgement.fault_if(
            claims[self.direction].denied.as_an_error, "wrong_direction", "direction", "reason"
        )
