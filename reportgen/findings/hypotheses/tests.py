"""Hypothesis tests: of one variable, of all, of an interaction, and of any restriction."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.expressions.restriction import parse_restrictions
from reportgen.expressions.syntax import spell
from reportgen.findings.diagnostics.quality import Quality
from reportgen.findings.finding import Finding
from reportgen.models.fit import Fit
from reportgen.models.inference import Estimate, Test, joint_test, rejects
from reportgen.models.needs import Need


@dataclass(frozen=True)
class Decision(Finding):
    """`columns` are the coefficients under test. With no test there is no decision."""

    columns: tuple[int, ...]
    test: Test | None
    alpha: float
    significant: bool | None


@dataclass(frozen=True)
class Significance(Decision):
    """`equal` is whether H₀ is that a category's own intercepts or slopes are equal, not zero."""

    kind = topic = "significance"

    equal: bool = False


@dataclass(frozen=True)
class Joint(Decision):
    kind = topic = "joint"


@dataclass(frozen=True)
class Interaction(Decision):
    kind, topic = "test", "interaction"


@dataclass(frozen=True)
class Hypothesis:
    """The weighted sum of these coefficients, each by its label, equals `value`."""

    weights: tuple[tuple[str, float], ...]
    value: float


@dataclass(frozen=True)
class Restrictions(Decision):
    """`gap` is left side less right, and `levels` is set when two levels are being compared."""

    kind, topic = "test", "restriction"

    hypotheses: tuple[Hypothesis, ...]
    gap: Estimate | None
    levels: tuple[str, ...]


def decide(test: Test | None, alpha: float) -> tuple[Test | None, float, bool | None]:
    return test, alpha, rejects(test, alpha)


def significance(fit: Fit, name: str, alpha: float) -> Significance:
    return Significance(
        (name,),
        tuple(fit.design.holding[name]),
        *decide(fit.test_of(name), alpha),
        bool(fit.design.reference_columns(name)),
    )


def likelihood_ratio(larger: float, smaller: float, restrictions: int) -> Test:
    return replace(joint_test(2 * (larger - smaller), restrictions, None), likelihood_ratio=True)


def joint(fit: Fit, quality: Quality, alpha: float) -> Joint:
    """Of every slope but the controls'."""
    slopes, df = fit.reported_slopes, fit.df
    whole = slopes == fit.design.slopes
    null, r_squared = (quality.null_log_likelihood, quality.r_squared) if whole else (None, None)
    if null and quality.log_likelihood and fit.errors.kind == "classical":
        test: Test | None = likelihood_ratio(
            quality.log_likelihood, null, len(fit.selector(slopes))
        )
    elif fit.sample is None and df and r_squared is not None and r_squared < 1:
        test = joint_test(df * r_squared / (1 - r_squared), len(slopes), df)
    elif (test := fit.wald(fit.selector(slopes))) and test.distribution in ("t", "z"):
        test = joint_test(test.statistic**2, 1, test.df[0] if test.df else None)
    if len(fit.reported) == 1 and fit.design.intercept and test:
        # With one variable this is that variable's test, and must not be decided another way.
        own = fit.test_of(fit.reported[0])
        if own and rejects(own, alpha) != rejects(test, alpha):
            test = own if own.distribution in ("F", "chi2") else joint_test(own.statistic**2, 1, df)
    return Joint(fit.reported, tuple(slopes), *decide(test, alpha))


def _own_slopes(fit: Fit, names: Sequence[str], columns: Sequence[int]) -> list[str]:
    """In y ~ g + g:x each level of g has a slope, so the test is that the slopes are equal."""
    return [name for name in names if set(columns) & fit.design.reference_columns(name).keys()]


def interaction_restrictions(fit: Fit, names: Sequence[str]) -> tuple[list[int], Array]:
    """The columns that hold all of these variables, and what it means for them not to interact."""
    columns = [i for i, column in enumerate(fit.design.columns) if set(names) <= set(column.names)]
    return columns, fit.absence_of((*_own_slopes(fit, names, columns), *names)[0], columns)


def interactions(fit: Fit, alpha: float) -> list[Interaction]:
    """For each set of variables that share a term, the test of every term that holds them all."""
    design, found = fit.design, []
    for names in {frozenset(c.names): c.names for c in design.columns if len(c.names) > 1}.values():
        columns, restrictions = interaction_restrictions(fit, names)
        by_level = _own_slopes(fit, names, columns)
        # A lone ratio or product imposes its interaction, and leaves nothing to test it against.
        imposed = not by_level and all(design.holding[name] == columns for name in names)
        linked = set(names[1:]) <= set(fit.roles[names[0]].moderators)
        if linked and not imposed and len(by_level) < 2:
            found.append(Interaction(names, tuple(columns), *decide(fit.wald(restrictions), alpha)))
    return found


def restrictions_test(fit: Fit, texts: Sequence[str], alpha: float) -> Restrictions:
    design = fit.design
    if not fit.has(Need.INDEX):
        raise InputError("tests are not supported where each level has its own coefficients.")
    parsed = [restriction for text in texts for restriction in parse_restrictions(text)]
    matrix = np.zeros((len(parsed), len(design.columns)))
    hypotheses, names = [], []
    for row, restriction in zip(matrix, parsed, strict=True):
        for term, weight in restriction.weights:
            if (index := design.find(term)) is not None:
                row[index] += weight
            names += [name for node in term for name in node.names() if name in design.variables]
        weights = tuple((design.columns[i].label, float(row[i])) for i in np.flatnonzero(row))
        hypotheses.append(Hypothesis(weights, restriction.value))
    if not np.isfinite(matrix).all() or np.linalg.matrix_rank(matrix) < max(1, len(parsed)):
        raise InputError(
            f"In the test {'; '.join(texts)}, one restriction is empty or follows from the others.",
            "Remove it. A reference level's coefficient is zero by definition.",
        )
    targets = np.array([restriction.value for restriction in parsed])
    gap, levels = None, []
    if len(parsed) == 1:
        gap = fit.estimate(matrix[0], alpha, float(matrix[0] @ fit.coefficients - targets[0]))
        nodes = [
            term[0] for term, _ in parsed[0].weights if len(term) == 1 and term[0].op == "level"
        ]
        equal = len(nodes) == 2 == len(parsed[0].weights) and not sum(
            w for _, w in parsed[0].weights
        )
        if equal and not targets[0] and spell(nodes[0].args[0]) == spell(nodes[1].args[0]):
            variable = design.variables[names[0]]
            if variable.levels and fit.roles[variable.name].plain:
                levels = [variable.level(node.text).label for node in nodes]
    return Restrictions(
        tuple(dict.fromkeys(names)),
        tuple(np.flatnonzero(matrix.any(0)).tolist()),
        *decide(fit.wald(matrix, targets), alpha),
        tuple(hypotheses),
        gap,
        tuple(levels),
    )
