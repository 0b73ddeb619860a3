"""Prompts, model answers and feedback in words, from the templates."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from reportgen.config.config import Config
from reportgen.findings.analysis import Analysis
from reportgen.findings.diagnostics.quality import quality
from reportgen.findings.effects.equation import coefficients
from reportgen.findings.hypotheses.tests import Significance, joint
from reportgen.grading.marking import Mark, assignment_of
from reportgen.grading.output import Output, hidden_cells
from reportgen.grading.questions import Asked
from reportgen.narration.templates import templates_for
from reportgen.narration.view import ModelView

# The largest denominator that reads more easily than decimals.
FINEST = 12


@dataclass(frozen=True)
class Worded:
    """A question as one student sees it. `rubric` is each element's share of the points."""

    name: str
    ask: str
    prompt: str
    points: float
    answer: str
    rubric: list[tuple[str, float]]


class Wording:
    def __init__(self, config: Config, model: str, questions: Mapping[str, Asked]) -> None:
        teaching = config.report.model_copy(update={"style": "teaching"})
        self._config, self._templates = (
            config.model_copy(update={"report": teaching}),
            templates_for(config),
        )
        self._model = model
        self._fit = next(iter(questions.values())).fit
        self._views: dict[float, ModelView] = {}
        self.view = self._view(config.alpha)
        self.questions = [self._worded(name, question) for name, question in questions.items()]
        # A test of several coefficients at once cannot be read from Excel's tables.
        tests = [q.finding for q in questions.values() if isinstance(q.finding, Significance)]
        self._joint_tests = list({f.variables: f for f in tests if len(f.columns) > 1}.values())

    def output(self, whole: bool = False) -> dict[str, object]:
        """What parts/output.html needs. A key has the `whole` of it, with nothing hidden."""
        spec = assignment_of(self._config)
        hidden = set() if whole else hidden_cells(self._config, self._fit)
        intervals = any(own.ask == "interval" for own in self.questions)
        output = Output(self.view, spec.output, hidden, intervals)
        return {"m": self.view, "tests": self._joint_tests, "output": output}

    def _view(self, alpha: float) -> ModelView:
        if alpha not in self._views:
            fit, measures = self._fit, quality(self._fit)
            overall = (measures, joint(fit, measures, alpha)) if fit.design.slopes else (measures,)
            analysis = Analysis(self._model, fit, coefficients(fit, alpha), overall)
            self._views[alpha] = ModelView(
                analysis, self._config.model_copy(update={"alpha": alpha}), self._templates
            )
        return self._views[alpha]

    def _worded(self, name: str, question: Asked) -> Worded:
        spec, view = question.spec, self._view(question.alpha)
        values = {
            "m": view,
            "f": question.finding,
            "say": view.phrase,
            "outcome": view.phrase.outcome,
            "has_output": assignment_of(self._config).give != "data",
            **question.facts(),
        }
        prompt, answer = (
            view.cap(self._templates.render(f"questions/{spec.ask}.txt", part=part, **values))
            for part in ("prompt", "answer")
        )
        given = self._templates.render("questions/givens.txt", ask=spec.ask, **values)
        total = sum(question.weights.values())
        rubric = [
            (self.phrase("element", key), spec.points * w / total)
            for key, w in question.weights.items()
        ]
        prompt = f"{spec.prompt or prompt} {given}".strip()
        return Worded(name, spec.ask, prompt, spec.points, answer, rubric)

    def phrase(self, kind: str, key: str, ask: str = "") -> str:
        """An element of the rubric, a fault's name, its explanation, or a reason for review."""
        return self._templates.fixed(f"feedback/{kind}.txt", key, ask)

    def feedback(self, question: Worded, mark: Mark, answer: str) -> str:
        faults, quoted = [], set[str]()
        for fault in mark.faults:
            key = f"slip_{mark.slip}" if fault == "wrong_value" and mark.slip else fault
            quote = mark.quotes.get(fault, "")
            faults.append(
                ("" if quote in quoted else quote, self.phrase("fault", key, question.ask))
            )
            quoted.add(quote)
        earned = {self.phrase("element", element) for element in mark.earned}
        elements = [
            (name, fraction(most * (name in earned)), fraction(most))
            for name, most in question.rubric
        ]
        values = {"mark": mark, "blank": not answer.strip(), "faults": faults, "elements": elements}
        return self._templates.render("feedback/summary.txt", **values)


def fraction(points: float) -> str:
    """As in "2", "1/3" or "1 1/2"; or in decimals where no small fraction is exact."""
    own = Fraction(points).limit_denominator(FINEST)
    if abs(own - points) > 1e-9:
        return f"{points:.2f}"
    whole, part = divmod(own, 1)
    return " ".join(str(own) for own in (whole, part) if own) or "0"
