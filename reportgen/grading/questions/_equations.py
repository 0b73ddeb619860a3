"""What model and equation questions share: pairing written terms with the model's."""

from reportgen.design.terms import DesignColumn, Part
from reportgen.expressions.syntax import number
from reportgen.grading.questions import Asked
from reportgen.grading.reading.equations import WrittenEquation, WrittenTerm, level_of
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement


class EquationQuestion(Asked):
    def check_writable(self) -> None:
        for part in (part for column in self.fit.design.columns for part in column.parts):
            if _form(part) is None:
                raise self.refusal(f"{part.name} is not a variable, its log, its square or a level")

    def pair(
        self, reading: Reading, written: WrittenEquation, judgement: Judgement
    ) -> dict[int, WrittenTerm]:
        """The written term for each design column that has one."""
        columns, paired = self.fit.design.columns, {}
        free = [term for term in written.terms if not term.error or term.mentions]
        for exactly in (True, False):
            for index, column in enumerate(columns):
                term = next(
                    (
                        t
                        for t in free
                        if index not in paired and self._fits(reading, t, column, index, exactly)
                    ),
                    None,
                )
                if term is not None:
                    paired[index] = free.pop(next(at for at, own in enumerate(free) if own is term))
        unpaired = [index for index in range(len(columns)) if index not in paired]
        unknown = [
            t for t in free if not t.mentions and not t.positions and (t.symbolic or t.number)
        ]
        if unpaired and unknown == free and len(free) == len(unpaired) and unpaired[0]:
            # Names that are not known, such as abbreviations, are taken in the output's order.
            paired, free = paired | dict(zip(unpaired, free, strict=True)), []
            judgement.doubt("variable")
        left = written.left
        outcome_on_right = any(m.variables == {0} for term in free for m in term.mentions)
        if left.mentions and not any(0 in mention.variables for mention in left.mentions):
            judgement.fault(
                "swapped_variables" if outcome_on_right else "wrong_variable", "variables"
            )
        elif len(paired) < len(columns) or any(term.mentions for term in free):
            unread = any(not term.mentions and (term.symbolic or term.number) for term in free)
            # One term for a whole category is a shorthand that some instructors allow.
            lumped = any(len(v.levels) > 2 for v in self.fit.design.variables.values())
            judgement.fault("wrong_variable", "variables").doubt("variable", unread or lumped)
        logs = [(left.logged, self.fit.outcome.scale == "percent")] if left.mentions else []
        logs += [
            (term.logged, any(_form(part) == "log" for part in columns[index].parts))
            for index, term in paired.items()
            if term.mentions
        ]
        stored = any(
            v.stored_log for v in (self.fit.outcome.variable, *self.fit.design.variables.values())
        )
        if any(said != meant for said, meant in logs) and not stored:
            judgement.fault("log_misread", "variables")
        return paired

    def _fits(
        self, reading: Reading, term: WrittenTerm, column: DesignColumn, index: int, exactly: bool
    ) -> bool:
        if not column.parts:
            return (
                not term.mentions
                and not term.positions
                and (term.symbolic or term.number is not None)
            )
        if not term.mentions:
            return term.positions == (index + (not self.fit.design.intercept),)
        wanted = {self.names.index(name, 1) for name in column.names}
        sure = {next(iter(m.variables)) for m in term.mentions if len(m.variables) == 1} - {0}
        possible = set().union(*(mention.variables for mention in term.mentions))
        if (sure != wanted if exactly else not wanted <= possible) or term.squared != any(
            _form(p) == "square" for p in column.parts
        ):
            return False
        for part in column.parts:
            if part.factor.category and len(levels := part.factor.category.levels) > 2:
                variable = self.names.index(part.factor.category.name, 1)
                if part.position not in (
                    level_of(m, variable, len(levels), 1) for m in term.mentions
                ):
                    return False
        return True


def _form(part: Part) -> str | None:
    node = part.factor.expression
    if part.factor.basis:
        return None
    if part.factor.category or node.op == "name":
        return "plain"
    if node.args[0].op != "name":
        return None
    return (
        "log"
        if node.calls("log", "log2", "log10")
        else "square"
        if node.args[1:] == (number(2),) and node.op == "^"
        else None
    )
