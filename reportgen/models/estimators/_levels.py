"""What the models of an outcome with several levels share. Its y is a level's position."""

from dataclasses import replace

import numpy as np

from reportgen.config.specs import UNDESCRIBED
from reportgen.design.outcome import Outcome
from reportgen.design.variables import Level, Variable, describe
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.models.estimators import Estimator, Materials

MOST_LEVELS = 30


class SeveralLevels(Estimator):
    errors = ("classical", "hc0", "hc1", "cluster", "survey")

    def counts_rows(self, weights: Array) -> bool:
        return self.spec.errors.kind == "classical" and not (weights % 1).any()

    def scaled(self, weights: Array) -> Array:
        return weights if self.counts_rows(weights) else weights / weights.mean()

    def ordered(self, variable: Variable, made: Materials) -> tuple[Level, ...]:
        return variable.levels

    def outcome(self, made: Materials) -> tuple[Outcome, Array]:
        node, family = made.formula.outcome, self.spec.family
        node = node.args[0] if node.calls("C") else node
        if node.op != "name":
            raise InputError(f"Its outcome is one column in family: {family}.", "Use derive.")
        column = made.columns[node.text]
        if (count := len(np.unique(column.values))) > MOST_LEVELS:
            raise InputError(
                f"{node.text} has {count:,} values, and family: {family} takes "
                f"{MOST_LEVELS} at most.",
                "Group them, or use family: linear.",
            )
        variable = describe(
            node.text, column, made.about.get(node.text, UNDESCRIBED), made.weights, True
        )
        variable = replace(variable, levels=self.ordered(variable, made))
        codes = np.array([level.code for level in variable.levels])
        positions = np.argsort(codes)[np.searchsorted(np.sort(codes), column.values)]
        return Outcome(variable, variable.label, self.estimand.scale), positions.astype(float)
