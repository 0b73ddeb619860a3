"""Write the population model."""

from reportgen.findings.effects.equation import PopulationModel, population_model
from reportgen.grading.questions._equations import EquationQuestion
from reportgen.grading.reading.equations import read_equation
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement


class Question(EquationQuestion):
    ELEMENTS = {"variables": 2, "symbols": 1, "error_term": 1}

    def prepare(self) -> PopulationModel:
        self.check_writable()
        return population_model(self.fit)

    def mark(self, reading: Reading) -> Judgement:
        judgement, written = Judgement(), read_equation(reading)
        if written is None:
            return judgement.fault("off_topic").doubt(
                "equation", len(reading.mentions) >= len(self.names)
            )
        paired = self.pair(reading, written, judgement)
        if any(term.number and not term.symbolic for term in paired.values()):
            judgement.fault("estimates_in_population_model", "symbols")
        elif not all(term.symbolic for term in paired.values()):
            judgement.fault("wrong_variable", "symbols").doubt("equation")
        if not any(term.error for term in written.terms):
            judgement.fault("missing_error_term", "error_term")
        return judgement.doubt("variable", any(term.positions for term in paired.values()))
