"""Clustered standard errors: their covariance, what they can test, and their degrees of freedom."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.config.models import ErrorsSpec
from reportgen.data.survey import UNIT, refuse_lonely_units
from reportgen.data.table import Table, numbered
from reportgen.design.terms import Design
from reportgen.errors import InputError
from reportgen.expressions.column import Array
from reportgen.expressions.formula import Formula, term_names
from reportgen.models import variance
from reportgen.models.leverages import Leverages
from reportgen.models.sample import Residuals, Sample
from reportgen.models.solvers.absorbing import Absorber
from reportgen.models.solvers.problem import Solution

# Past this many rows times levels, absorbed groups are allowed for by their number alone.
MOST_DUMMY_CELLS, MOST_DUMMIES = 2_000_000, 200
# The degrees of freedom are clubSandwich's, unless errors that rows share cut them to this share.
MATERIALLY_FEWER = 0.65


def clusters_of(
    table: Table, errors: ErrorsSpec, formula: Formula
) -> tuple[Array | None, Array | None]:
    """The groups of rows whose errors move together; of two ways, the one with fewer first."""
    if errors.kind == "survey":
        refuse_lonely_units(table)
        return table.codes(UNIT) if table.survey and table.survey.cluster else None, None
    if formula.random:
        groupings = (table.codes(*term_names(effect.group)) for effect in formula.random)
        return min(groupings, key=np.max), None
    ways = [cluster_codes(table, errors, name) for name in errors.clusters]
    for name, codes in zip(errors.clusters, ways, strict=True):
        if not codes.any():
            cause = f"All rows are in one cluster of {name}."
            raise InputError(cause, "Clustered errors need several; use hc1 instead.")
    first, second, *_ = (*sorted(ways, key=np.max), None, None)
    return first, second


def cluster_codes(table: Table, errors: ErrorsSpec, name: str) -> Array:
    codes = table.codes(name)
    if name != table.time or errors.span == 1:
        return codes
    periods = int(codes.max()) + 1
    return np.asarray(codes * (periods // errors.span) // periods)


def _shared_variance(residuals: Array, roots: Array, clusters: Array) -> float:
    """Of an error that a cluster's rows share, as a multiple of that of their own."""
    sizes, sums = np.bincount(clusters, roots**2), np.bincount(clusters, residuals * roots)
    between, spare = float((sums**2 / sizes).sum()), len(clusters) - len(sizes)
    within = (float(residuals @ residuals) - between) / max(spare, 1)
    if not spare or within <= 0:
        return 0.0
    # Each cluster counts once, as the fit takes up most of a large one's error.
    return max(0.0, float(((sums / sizes) ** 2 / within - 1 / sizes).mean()))


@dataclass(frozen=True)
class _Corrected:
    """One way of clustering, under CR2."""

    leverages: Leverages
    meat: Array
    totals: Array
    shared_variance: float

    def df(self, directions: Array) -> float:
        found = min(self.leverages.df(directions), len(self.totals) - 1)
        if len(directions) == 1 and self.shared_variance:
            shared = self.totals, self.shared_variance
            fewer = self.leverages.df_with_shared_errors(directions[0], *shared)
            found = fewer if fewer < MATERIALLY_FEWER * found else found
        return max(1.0, found)


@dataclass(frozen=True)
class Clustering:
    """Directions are on the solution's basis. `scaled` is whether CR1 has its usual factor."""

    solution: Solution
    sample: Sample
    residuals: Residuals
    correction: str | None
    scaled: bool
    design: Design | None

    @cached_property
    def ways(self) -> list[Array]:
        return [way for way in (self.sample.clusters, self.sample.crossed) if way is not None]

    @cached_property
    def _scores(self) -> tuple[Array, Array, Array]:
        """Orthonormal columns, each row's multiple of them, and what takes those to the basis."""
        width = self.solution.bread.shape[1]
        if self.solution.scores is None:
            return self.residuals.basis, self.residuals.values, np.eye(width)
        # With no hat matrix, a row's leverage is taken from its share of the scores.
        columns, triangle = np.linalg.qr(self.solution.scores())
        return columns, np.ones(len(columns)), triangle

    @cached_property
    def _leverage(self) -> Array:
        columns = self._scores[0]
        if self.solution.scores is None:
            return self.residuals.leverage
        return np.asarray(np.einsum("ij,ij->i", columns, columns))

    def effective_count(self, directions: Array) -> float:
        """How many equal clusters would say as much of the contrast that has the fewest."""
        columns, _, back = self._scores
        fewest = np.inf
        for direction in directions:
            squares = (columns @ (back @ direction)) ** 2
            for way in self.ways:
                shares = np.bincount(way, squares)
                fewest = min(fewest, float(shares.sum() ** 2 / (shares @ shares)))
        return fewest

    @property
    def heaviest(self) -> float:
        """The largest leverage of a cluster, which bounds its share of any contrast."""
        return max(float(np.bincount(way, self._leverage).max()) for way in self.ways)

    def _crossing(self, clusters: Array) -> list[Array]:
        return [
            codes for codes in self.solution.absorbed if not variance.is_nested(codes, clusters)
        ]

    def _with_absorbed(self, clusters: Array) -> tuple[Array, float]:
        """The basis with columns for the absorbed groups that cross these clusters.

        Where they are too many, the factor that makes up for them on average.
        """
        basis, crossing = self._scores[0], self._crossing(clusters)
        levels, rows = sum(int(codes.max()) for codes in crossing), len(clusters)
        if not levels or levels > min(MOST_DUMMIES, MOST_DUMMY_CELLS / rows):
            return basis, rows / max(rows - levels, 1)
        dummies = np.hstack([np.eye(codes.max() + 1)[codes, 1:] for codes in crossing])
        roots = self.residuals.root_weights
        dummies = dummies if roots is None else dummies * roots[:, None]
        if inside := [
            codes for codes in self.solution.absorbed if variance.is_nested(codes, clusters)
        ]:
            dummies = Absorber(inside, None if roots is None else roots**2).of_weighted(dummies)
        dummies -= basis @ (basis.T @ dummies)
        sizes, axes = np.linalg.eigh(dummies.T @ dummies)
        kept = sizes > 1e-10 * max(sizes[-1], 1.0 if roots is None else float(roots.mean() ** 2))
        return np.hstack([basis, dummies @ (axes[:, kept] / np.sqrt(sizes[kept]))]), 1.0

    def _corrected(self, clusters: Array) -> _Corrected:
        (columns, factor, back), (whole, scale) = self._scores, self._with_absorbed(clusters)
        leverage = self._leverage if whole is columns else np.einsum("ij,ij->i", whole, whole)
        leverages = Leverages.of_clusters(whole, leverage, clusters)
        sums = leverages.corrected(variance.cluster_sums(whole, factor, clusters))
        sums = sums[:, : len(back)] @ back
        roots = self.residuals.root_weights
        roots = np.ones(len(clusters)) if roots is None else roots
        ratio = 0.0 if self.solution.scores else _shared_variance(factor, roots, clusters)
        totals = variance.cluster_sums(whole, roots, clusters)
        return _Corrected(leverages, scale * sums.T @ sums, totals, ratio)

    @cached_property
    def _by_way(self) -> list[_Corrected]:
        return list(map(self._corrected, self.ways))

    def meat(self) -> Array:
        columns, factor, back = self._scores
        first, second = self.ways[0], self.sample.crossed
        both = None if second is None else numbered(first * (second.max() + 1) + second)
        if self.correction == "cr2":
            meats = [way.meat for way in self._by_way]
            if both is None:
                return meats[0]
            # Neither way may take anything from what the rows would give by themselves.
            overlap = back.T @ variance.cross_products(columns, factor, both) @ back
            roots = [variance.root_of(meat - overlap) for meat in meats]
            return np.asarray(overlap + sum(root @ root.T for root in roots))
        meat = variance.cross_products(columns, factor, first)
        if second is not None:
            # Two ways are added, less their overlap (Cameron, Gelbach and Miller, JBES 29, 2011).
            meat += variance.cross_products(columns, factor, second)
            meat -= variance.cross_products(columns, factor, both)
            if self.solution.absorbed:
                # The intercept is no parameter here, and must not call for a repair of the rest.
                meat[0, 1:] = meat[1:, 0] = 0
        # As in fixest, groups that lie within the clusters cost no degrees of freedom.
        apart = [
            codes
            for codes in self.solution.absorbed
            if not any(variance.is_nested(codes, way) for way in self.ways)
        ]
        count, rows = first.max() + 1, len(first)
        spare = rows - len(back) - sum(codes.max() for codes in apart)
        scale = count / (count - 1) * (rows - 1) / max(spare, 1) if self.scaled else 1
        return np.asarray(scale * back.T @ meat @ back)

    def df(self, directions: Array) -> float | None:
        """Satterthwaite's, under CR2."""
        if self.correction != "cr2":
            return None
        directions = directions @ self._scores[2].T
        return min(way.df(directions) for way in self._by_way)

    @cached_property
    def _alone(self) -> Leverages:
        if self.correction == "cr2":
            return self._by_way[0].leverages
        columns, least = self._scores[0], variance.FULL_LEVERAGE
        return Leverages.of_clusters(columns, self._leverage, self.ways[0], least)

    def can_test(self, gradient: Array) -> bool:
        """Not where one cluster is a side of the comparison: its error is then in the estimate."""
        if self.correction == "cr1":
            return True
        # Absorbed periods, or scores alone, spread one cluster's column over the others.
        hidden = self.solution.columns is not None or self.solution.scores or self.solution.absorb
        if hidden and self.design and gradient[self._one_sided].any():
            return False
        return not self._alone.hides(self._scores[2] @ (gradient @ self.solution.bread))

    @cached_property
    def _one_sided(self) -> list[int]:
        """The columns that compare groups of rows, of which one lies in a single cluster."""
        assert self.design is not None

        def in_one(rows: Array) -> bool:
            return bool(rows.any() and not np.ptp(self.ways[0][rows]))

        found = []
        for index in self.design.slopes:
            column = self.sample.whole_x[:, index]
            top = column == column.max()
            if (top | (column == column.min())).all() and (in_one(top) or in_one(~top)):
                found.append(index)
        for name, variable in self.design.variables.items():
            if variable.levels and in_one(self.sample.values[name] == variable.levels[0].code):
                found += self.design.holding[name]
        return found
