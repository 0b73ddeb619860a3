"""Write the estimated equation."""

from reportgen.findings.effects.equation import Equation, equation
from reportgen.grading.questions._equations import EquationQuestion
from reportgen.grading.reading.equations import read_equation
from reportgen.grading.reading.quantities import Quantity
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement


class Question(EquationQuestion):
    ELEMENTS = {"variables": 1, "estimates": 2, "signs": 1}

    def prepare(self) -> Equation:
        self.check_writable()
        if (found := equation(self.fit)) is None:
            raise self.refusal("the model has no single equation")
        return found

    def figures(self) -> list[float]:
        return list(self.fit.coefficients.tolist())

    def mark(self, reading: Reading) -> Judgement:
        judgement, written = Judgement(), read_equation(reading)
        if written is None:
            return judgement.fault("off_topic").doubt(
                "equation", len(reading.quantities) >= len(self.names)
            )
        paired = self.pair(reading, written, judgement)
        truth, tolerance = self.fit.coefficients.tolist(), self.spec.tolerance
        numbers = {index: term.number for index, term in paired.items() if term.number}
        # The whole equation may be restated in the outcome's base unit.
        scale = max(
            (1.0, reading.lexicon.measures[0].scale),
            key=lambda scale: sum(q.near(truth[i] * scale, tolerance) for i, q in numbers.items()),
        )
        wrong = [
            i
            for i in paired
            if i not in numbers or not _close(numbers[i], truth[i] * scale, tolerance)
        ]
        misplaced = [
            i
            for i in wrong
            if i in numbers and any(numbers[i].near(truth[j] * scale) for j in wrong if j != i)
        ]
        if wrong:
            judgement.fault(
                "swapped_variables" if len(misplaced) > 1 else "wrong_value", "estimates"
            )
        if any(paired[i].negative != (truth[i] < 0) for i in numbers if i not in wrong):
            judgement.fault("wrong_direction", "signs")
        if len(numbers) == len(truth) and judgement.verdict == "wrong":
            own = [
                numbers[i].size / scale * (-1 if paired[i].negative else 1)
                for i in range(len(truth))
            ]
            judgement.coefficients = tuple(own)
        return judgement


def _close(quantity: Quantity, value: float, tolerance: float) -> bool:
    """A whole equation is often rounded to three or four decimals, however small a term is."""
    size, place = quantity.readings[0]
    return quantity.near(value, tolerance) or (
        0 < place <= 0.01 and size > 0 and abs(size - abs(value)) <= 0.51 * place
    )
