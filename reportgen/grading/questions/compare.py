"""Say which of two predictors matters more."""

import re

from reportgen.errors import InputError
from reportgen.findings.importance.standardized import Neighbours, Standardizer
from reportgen.grading.questions import Asked
from reportgen.grading.reading.sentences import clauses
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.rubric import Judgement

STANDARDIZED = (
    r"standardi[sz]\w+|sd|std|beta (?:weights?|coef\w*)|z|normali[sz]\w+|same scale|common scale"
    r"|unit -? ?free|rescal\w+"
)
RAW = r"coef\w*|slopes?|estimates?|raw|per|each"
BY_P_VALUE = r"p|t|significan\w+|insignificant|stars"
MORE = (
    r"more|most|bigger|biggest|larger|largest|greater|greatest|stronger|strongest|higher|highest"
    r"|wins?|winner|beats?|dominates?|outweighs?|ahead|>|over|times|twice|double|better|top"
)
LESS = r"less|least|smaller|weaker|lower|loses|<|behind"
CONCLUDES = (
    r"matters?|important|importance|wins?|winner|influen\w+|stronger|strongest|dominates?"
    r"|predictor|answer|pick|choose|go with|say"
)
CONCEDED = (
    r"looks?|seems?|appears?|raw|although|though|despite|while|might|tempting|first"
    r"|unstandardi[sz]ed|just because|would think|misleading|deceptive|only because"
)


class Question(Asked):
    ELEMENTS = {"winner": 1, "reason": 1}  # noqa: RUF012
    NEEDS = ("terms",)

    def prepare(self) -> Neighbours:
        names = list(dict.fromkeys(map(self.variable, self.spec.terms)))
        if len(names) != 2:
            raise InputError("A compare question needs two different variables under terms.")
        standardizer = Standardizer(self.fit)
        for name in names:
            if name not in standardizer.steps or standardizer.steps[name].basis != "coefficient":
                raise self.refusal(f"{name} has no single standardized coefficient")
        self.found = standardizer.compare(names[0], names[1], self.alpha)
        self.pair = [self.names.index(name, 1) for name in self.found.variables]
        self.one_sd = [standardizer.steps[name] for name in self.found.variables]
        self.raw = [
            float(self.fit.coefficients[self.column(name)]) for name in self.found.variables
        ]
        return self.found

    def mark(self, reading: Reading) -> Judgement:
        judgement, (winner, sure, torn) = Judgement(), self._winner(reading)
        if winner is None:
            return judgement.fault("off_topic").doubt("winner", reading.has(STANDARDIZED))
        if (
            torn
            or reading.hedges
            or reading.has(r"depends|both (?:\S+ ){0,3}(?:most|more)|or maybe")
        ):
            return judgement.fault("contradiction").doubt("winner", not reading.hedges)
        quoted = [any(q.near(size, 0.02) for q in reading.quantities) for size in self.found.sizes]
        per_sd = [
            any(q.same_digits(step.value, 0.03) for q in reading.quantities) for step in self.one_sd
        ]
        raw = [
            any(q.same_digits(value) for q in reading.quantities if q.size != 1)
            for value in self.raw
        ]
        dismissed = reading.has(
            r"(?:no need|not need|without|not have to|not bother) (?:\S+ ){0,2}standardi\w+"
        )
        standardized = (reading.has(STANDARDIZED) and not dismissed) or all(quoted)
        if standardized:
            decimals = [q for q in reading.quantities if q.bare and 0 < q.size < 1]
            if len(decimals) > 1 and not (any(quoted) or any(per_sd)):
                judgement.fault(
                    "raw_coefficient_comparison" if all(raw) else "wrong_value", "reason"
                )
        elif reading.has(BY_P_VALUE):
            judgement.fault("p_value_as_importance", "reason")
        elif any(raw) or reading.has(RAW):
            judgement.fault("raw_coefficient_comparison", "reason")
        else:
            judgement.fault("missing_evidence", "reason").doubt(
                "reason", reading.has("because|since|as") and winner == self.pair[0]
            )
        if winner != self.pair[0]:
            judgement.doubt("winner", not sure and judgement.verdict != "wrong").fault(
                "wrong_decision", "winner"
            )
        return judgement

    def _winner(self, reading: Reading) -> tuple[int | None, bool, bool]:
        """By a vote of the clauses; then whether the vote is clear, and whether it is torn."""
        votes = dict.fromkeys(self.pair, 0.0)
        last = None
        for position, clause in enumerate(clauses(reading.line)):
            named = [
                (m.start(), own.pop())
                for m in re.finditer(r"V\d+", clause)
                if len(own := reading.mention(m[0]).variables & set(self.pair)) == 1
            ]
            named = [
                pair for pair in named if not reading.mention(clause[pair[0] :].split()[0]).hint
            ] or named
            cue = re.search(
                rf"(?<!\S)(?:({MORE})|{LESS})(?!\S)",
                re.sub(r"(Q\d+|sd) (more|higher|lower|less)", lambda m: "_" * len(m[0]), clause),
            )
            concludes = reading.has(CONCLUDES, clause)
            if (
                named
                and not position
                and not cue
                and len({v for _, v in named}) == 1
                and not reading.has(rf"Q\d+|{CONCEDED}|not", clause)
            ):
                votes[named[0][1]] += 3
            elif cue and not reading.has(CONCEDED, clause):
                before = [variable for at, variable in named if at < cue.start()]
                after = [variable for at, variable in named if at > cue.start()]
                subject = (
                    before[0]
                    if before
                    else after[0]
                    if after and not reading.has("than", clause)
                    else last
                )
                if subject is not None:
                    favoured = bool(cue[1]) != reading.has("not", clause[: cue.start()])
                    votes[subject] += (2 if concludes else 1) * (1 if favoured else -1)
            elif (
                named
                and (concludes or clause.startswith(("so ", "therefore ")))
                and not reading.has(rf"{CONCEDED}|not", clause)
            ):
                votes[named[0][1]] += 1.5
            elif named and last is None:
                votes[named[0][1]] += 0.1
            last = named[0][1] if named else last
        first, second = sorted(votes, key=lambda variable: -votes[variable])
        named_at_all = any(reading.names(variable) for variable in self.pair)
        return (
            (first if named_at_all else None),
            votes[first] - votes[second] >= 1,
            min(votes.values()) >= 2,
        )
