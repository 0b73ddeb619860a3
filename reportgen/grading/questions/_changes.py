"""What slope and interval questions share: a change in the outcome for a step in one predictor."""

import math
import re
from dataclasses import dataclass, replace
from itertools import combinations

from reportgen.findings.effects.effect import Effect, changes, effect
from reportgen.grading.questions import Asked
from reportgen.grading.reading.amounts import Match, Target, claims, judge
from reportgen.grading.reading.directions import groups_compared
from reportgen.grading.reading.quantities import Quantity
from reportgen.grading.reading.sentences import without_held
from reportgen.grading.reading.spelling import stem
from reportgen.grading.reading.tokens import Reading
from reportgen.grading.reading.vocabulary import AFTER_A_VARIABLE, BEFORE_A_VARIABLE, SCALES
from reportgen.grading.rubric import Judgement


@dataclass(frozen=True)
class Stated:
    """An answer's claim. `steps` are in the predictor's units, or in percent if it is logged."""

    tokens: list[str]
    held: bool
    steps: list[float]
    sizes: list[int]
    anchors: list[int]
    owners: dict[int, set[int]]
    false_step: bool

    @property
    def text(self) -> str:
        return " ".join(self.tokens)


class ChangeQuestion(Asked):
    NEEDS = ("term",)

    def prepare(self) -> Effect:
        fit, term = self.fit, str(self.spec.term)
        self.name = self.variable(term)
        if not fit.roles[self.name].plain or fit.roles[self.name].condition:
            raise self.refusal(
                f"{self.name} is in a curve or an interaction, so it has no one slope"
            )
        self.index, self.subject = self.column(term), self.names.index(self.name, 1)
        self.logged = fit.roles[self.name].proportional
        self.level = fit.design.columns[self.index].parts[0].position
        if fit.design.variables[self.name].levels and not fit.design.intercept:
            raise self.refusal("without an intercept there is no reference level")
        position = max(0, self.level - 1)
        self.unit_change = changes(fit, self.name, self.alpha, 1.0)[position].index
        found = effect(fit, self.name, self.alpha)
        return replace(found, overall=found.overall[position : position + 1], doubling=None)

    @property
    def categorical(self) -> bool:
        return bool(self.fit.design.variables[self.name].levels)

    def facts(self) -> dict[str, object]:
        return {"column": self.index}

    def targets(self, per_unit: float, steps: list[float]) -> list[Target]:
        if not self.logged:
            return [self.target(per_unit * step, True) for step in steps]
        # An elasticity may be applied as it stands, or exactly, in either direction.
        per_log = per_unit / math.log(1.01)
        return [
            self.target(
                per_log * step / 100,
                True,
                (per_log * math.log1p(step / 100), per_log * math.log1p(-min(step, 99) / 100)),
            )
            for step in steps
        ]

    def read(self, reading: Reading) -> Stated:
        text, held = without_held(reading, self.subject)
        tokens = claims(re.sub(r"(?<!\S)doubl(?:e|es|ed|ing)(?!\S)", "doubling", text)).split()
        places = [at for at, token in enumerate(tokens) if token[0] == "Q"]
        owners = {at: _owner(reading, tokens, at) for at in places}
        steps, sizes, false_step = [100.0] * (self.logged and "doubling" in tokens), [], False
        anchors = [
            at
            for at, t in enumerate(tokens)
            if t[0] == "V" and self.subject in reading.mention(t).variables
        ]
        for at in places:
            quantity = reading.quantity(tokens[at])
            if not self._is_step(reading, quantity, owners[at], tokens, at):
                sizes.append(at)
                continue
            anchors.append(at)
            step = self._step(reading, quantity, tokens)
            false_step = false_step or step is None
            steps += [step or 1.0] * (not self.categorical)
        if not self.categorical:
            implied = self._implied_steps(reading, tokens)
            # A second sentence may restate the slope for one unit.
            steps = steps + implied * ("." in tokens[:-1]) if steps else implied or [1.0]
            steps = self._other_steps(reading, tokens, steps, sizes, anchors)
        return Stated(
            tokens,
            held,
            steps or [1.0],
            sizes,
            [] if self.categorical else anchors,
            owners,
            false_step,
        )

    def _other_steps(
        self,
        reading: Reading,
        tokens: list[str],
        steps: list[float],
        sizes: list[int],
        anchors: list[int],
    ) -> list[float]:
        """Adds a gap between values ("from 4 to 5"), or a round number of something unknown."""
        loose = [at for at in sizes if _is_round(reading.quantity(tokens[at])) and len(sizes) > 1]
        values = {
            at: self._step(reading, reading.quantity(tokens[at]), tokens) or 0 for at in loose
        }
        stated = any(tokens[at][0] == "Q" for at in anchors)
        known = [*steps, *values.values()][:8]
        more = [abs(a - b) for a, b in combinations(known, 2) if a != b] * (
            len(known) > 2 or stated
        )
        for at in loose if not stated else ():
            others = [reading.quantity(tokens[other]) for other in sizes if other != at]
            targets = (
                self.targets(self.unit_change.value, [values[at]])
                if values[at] not in (0, 1)
                else []
            )
            if any(
                judge(q, target, reading) >= Match.NO_UNIT for q in others for target in targets
            ):
                sizes.remove(at)
                anchors.append(at)
                return [values[at]]
        return steps + more

    def _is_step(
        self, reading: Reading, quantity: Quantity, owner: set[int], tokens: list[str], at: int
    ) -> bool:
        own, outcome = (reading.lexicon.measures[index].dimension for index in (self.subject, 0))
        own = "percent" if self.logged else own
        outcome = "percent" if self.fit.outcome.scale != "units" else outcome
        kind = "percent" if quantity.dimension == "pp" else quantity.dimension
        if self.categorical:
            return quantity.size == 1 and quantity.bare
        if not _is_round(quantity):
            return (
                kind == own != outcome
                and bool(own)
                and not quantity.same_digits(self.unit_change.value)
            )
        if kind == own and own and own != outcome:
            return True
        if kind and kind != own and kind == reading.lexicon.measures[0].dimension != outcome:
            return False
        if kind == outcome and outcome and own != outcome:
            return (
                quantity.size == 1
                and owner == {self.subject}
                and not quantity.same_digits(self.unit_change.value)
            )
        introduced = bool({"per", "each", "every"} & set(tokens[max(0, at - 2) : at]))
        unit_sized = quantity.size == 1 and not quantity.same_digits(self.unit_change.value, 0.05)
        return introduced or (bool(owner) and 0 not in owner) or (unit_sized and owner != {0})

    def _step(self, reading: Reading, quantity: Quantity, tokens: list[str]) -> float | None:
        if self.logged:
            if quantity.dimension in ("percent", "pp"):
                return quantity.size
            in_logs = quantity.dimension in ("", "unit", "log") and "log" in tokens
            return 100 * math.expm1(min(quantity.size, 50)) if in_logs else None
        measure = reading.lexicon.measures[self.subject]
        if quantity.dimension == "sd":
            return quantity.size * (self.fit.design.variables[self.name].summary.sd or 1)
        factor = quantity.factor_to(measure)
        if quantity.bare and quantity.size >= measure.scale > 1:
            factor = 1 / measure.scale
        if factor is None and quantity.dimension not in (
            "percent",
            "money",
            "time",
            "mass",
            "length",
        ):
            factor = quantity.scale / measure.scale
        return factor and quantity.size * factor

    def _implied_steps(self, reading: Reading, tokens: list[str]) -> list[float]:
        """ "Each extra hour" or "per thousand dollars": one of the unit that is named."""
        measure, words = reading.lexicon.measures[self.subject], reading.words
        steps = []
        for at, word in enumerate(words[:-1]):
            if (
                word in ("each", "every", "per", "extra", "additional", "another", "a", "an", "by")
                and not self.logged
            ):
                scale = SCALES.get(words[at + 1], 1) if len(words[at + 1]) > 2 else 1
                unit = reading.lexicon.units.get(
                    stem(words[min(len(words) - 1, at + 1 + (scale > 1))])
                )
                per_outcome = (
                    word in ("per", "a", "an")
                    and stem(words[at + 1]) in self.fit.outcome.variable.unit
                )
                if not per_outcome and (scale > 1 or (unit and unit[0] == measure.dimension)):
                    size = unit[1] if unit and unit[0] == measure.dimension else measure.size
                    steps.append(scale * size / (measure.scale * measure.size))
        return steps

    def matches(self, reading: Reading, stated: Stated, per_unit: float) -> dict[int, Match]:
        """How each number that is not a step compares with the right change."""
        measures = reading.lexicon.measures
        spoken_for = int(
            measures[0].dimension == measures[self.subject].dimension and len(stated.anchors) > 0
        )
        found = {}
        for at in stated.sizes:
            quantity = reading.quantity(stated.tokens[at])
            match = max(
                judge(quantity, t, reading, spoken_for)
                for t in self.targets(per_unit, stated.steps)
            )
            coefficient = per_unit / math.log(1.01) if self.logged else per_unit
            if stated.false_step and match:
                match = Match.FALSE_UNIT
            if (
                not match
                and quantity.same_digits(coefficient, slips=False)
                and any(math.log10(s) % 1 < 1e-9 for s in stated.steps)
            ):
                match = Match(not quantity.bare or stated.steps != [1.0] or self.logged)
            of_percent = stated.false_step and self.fit.outcome.scale == "percent"
            if (self.logged or of_percent) and match == Match.FALSE_UNIT:
                match = Match.LOG_MISREAD
            found[at] = match
        return found

    def check_variable(self, reading: Reading, stated: Stated, judgement: Judgement) -> None:
        others = reading.surely_named(stated.text) - {0, self.subject}
        hinted = [m for m in reading.mentions_in(stated.text) if m.hint and 0 not in m.variables]
        judgement.doubt("variable", hinted and not reading.names(self.subject, stated.text))
        if others and not reading.names(self.subject, stated.text):
            # A synonym that we do not know may be the subject, with the others only in passing.
            stepped = re.findall(
                r"(?:Q\d+|each|every|per|extra|additional|more|than|for|on|of) "
                r"(?:(?!HELD|[.,;])\S+ ){0,3}?V\d+|V\d+ (?:\S+ )?(?:ris|increas|goes|chang|by|add)",
                stated.text,
            )
            stepped += re.findall(r"V\d+ (?:is|are|was|were) Q", stated.text)
            if reading.surely_named(" ".join(stepped)) & others or self.categorical:
                judgement.fault("wrong_variable", *self.ELEMENTS)
            judgement.doubt("variable", len(others) > 1 or "wrong_variable" not in judgement.faults)

    def orientation(self, reading: Reading, stated: Stated, judgement: Judgement) -> int:
        """For a category: -1 if the answer speaks of the reference against the level."""
        subject, comparator, compared = groups_compared(reading, stated.text, self.subject)
        two = len(self.fit.design.variables[self.name].levels) == 2
        if {subject, comparator} - {None, 0, self.level}:
            judgement.fault("wrong_variable", "reference", "size")
        elif not (
            compared
            if two
            else 0 in (subject, comparator) or reading.has("reference|base|baseline|omitted")
        ):
            judgement.fault("reference_missing", "reference")
        return -1 if subject == 0 or (subject is None and comparator == self.level) else 1


def _is_round(quantity: Quantity) -> bool:
    return float(f"{quantity.size:.1g}") == quantity.size or quantity.size in (12, 15, 25, 250)


def _owner(reading: Reading, tokens: list[str], at: int) -> set[int]:
    """The variable that a number is an amount of: "3 more rooms", or "price rises by 3"."""

    def skippable(token: str, words: frozenset[str]) -> bool:
        return (
            token in words
            or token.removesuffix("s") in SCALES
            or stem(token) in reading.lexicon.units
        )

    following = next(
        (t for t in tokens[at + 1 : at + 9] if not skippable(t, BEFORE_A_VARIABLE)), ""
    )
    preceding = next(
        (t for t in reversed(tokens[max(0, at - 9) : at]) if not skippable(t, AFTER_A_VARIABLE)), ""
    )
    after_by = tokens[at - 1 : at] == ["by"] and preceding[:1] == "V"
    token = preceding if after_by or following[:1] != "V" else following
    return reading.mention(token).variables if token[:1] == "V" else set()
