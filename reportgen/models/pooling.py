"""Fits to several imputed data sets as one, by Rubin's rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from reportgen.design.variables import Variable, summarise
from reportgen.expressions.column import Array
from reportgen.models.covariance import Covariance
from reportgen.models.fit import Fit
from reportgen.models.needs import Need
from reportgen.models.sample import Sample

LARGE_DF = 100_000
# Past this many cells, a few imputations give any average to more digits than are shown.
MOST_CELLS, FEWEST_COPIES = 2_000_000, 3


@dataclass(frozen=True)
class Rubin:
    """Roots of the covariance within imputations, and of (1 + 1/m) times that between them."""

    within: Array
    between: Array
    count: int
    complete: Covariance

    def missing_share(self, contrasts: Array) -> float:
        """Of the contrasts' variance, the share that is due to the missing values."""
        inside, across = (contrasts @ root for root in (self.within, self.between))
        total = inside @ inside.T + across @ across.T
        return float(
            np.trace(np.linalg.pinv(total, 1e-14, hermitian=True) @ across @ across.T)
        ) / len(total)

    def __call__(self, contrasts: Array) -> float:
        """Barnard and Rubin's degrees of freedom (Biometrika 86, 1999)."""
        share = max(self.missing_share(contrasts), 1e-4)
        complete = self.complete.own_df(contrasts) or self.complete.df or LARGE_DF
        observed = (complete + 1) / (complete + 3) * complete * (1 - share)
        return max(
            1.0, 1 / (share**2 / (len(contrasts) * (self.count - 1)) + 1 / max(observed, 1e-9))
        )


@dataclass(frozen=True, kw_only=True)
class _Pooled(Covariance):
    total: Array

    @cached_property
    def spread(self) -> Array:
        # Each coefficient is scaled first, as their units may be far apart.
        bread = self.solution.bread
        sizes = np.linalg.norm(bread, axis=1).clip(1e-300)[:, None]
        return np.asarray(np.linalg.lstsq(bread / sizes, self.total / sizes, rcond=1e-14)[0])


def pooled(
    fits: Iterable[Fit], measured: Callable[[Fit], Mapping[str, float]]
) -> tuple[Fit, Rubin]:
    """Its sample has every imputation's rows, so that averages and charts are over them all."""
    kept: list[Fit] = []
    estimates, roots, measures = [], [], []
    for fit in fits:
        assert fit.root is not None
        estimates.append(fit.estimates)
        roots.append(fit.root)
        measures.append(measured(fit))
        if len(kept) < FEWEST_COPIES or len(kept) * fit.rows.x.size < MOST_CELLS:
            kept.append(fit)
    first, count, width = kept[0], len(estimates), len(kept[0].coefficients)
    assert first._solution and first.covariance
    mean = np.mean(estimates, axis=0)
    within = np.asarray(np.linalg.qr(np.hstack(roots).T / count**0.5, mode="r")).T
    between = (np.array(estimates) - mean).T * ((1 + 1 / count) / (count - 1)) ** 0.5
    rubin, sample = Rubin(within, between, count, first.covariance), _stacked(kept)
    averaged = {name: float(np.mean([each[name] for each in measures])) for name in measures[0]}
    further = zip(first.further, mean[width:].tolist(), strict=True)
    solution = replace(
        first._solution,
        coefficients=mean[:width],
        further=tuple(replace(parameter, value=value) for parameter, value in further),
        linear=sample.x @ mean[:width] + (0 if sample.offset is None else sample.offset),
        df_of=rubin,
        measures=averaged,
        log_likelihood=None,
    )
    residuals = replace(first.residuals, sigma=averaged.get("sigma", first.residuals.sigma))
    parts = {part.name: getattr(first.covariance, part.name) for part in fields(Covariance)}
    parts |= {"solution": solution, "residuals": residuals}
    variables = {
        name: _redescribed(variable, sample.values[name], sample)
        for name, variable in first.design.variables.items()
    }
    fit = replace(
        first,
        design=replace(first.design, variables=variables),
        coefficients=mean[:width],
        sample=sample,
        _solution=solution,
        # Checks would take imputed values for data.
        lacks=Need.REFITS | Need.POOLED | Need.LIKELIHOOD | Need.RESIDUALS,
        _pooled=(_Pooled(**parts, total=np.hstack([within, between])), first),
    )
    return fit, rubin


def _stacked(fits: Sequence[Fit]) -> Sample:
    first = fits[0].rows
    rows = np.tile(np.arange(len(first.y)), len(fits))
    x = np.asfortranarray(np.concatenate([fit.rows.x for fit in fits]))
    clusters, crossed = (
        None if way is None else way[rows] for way in (first.clusters, first.crossed)
    )
    return replace(
        first,
        values={name: np.concatenate([f.rows.values[name] for f in fits]) for name in first.values},
        _problem=replace(first._problem.on_rows(rows), x=x),
        clusters=clusters,
        crossed=crossed,
        copies=len(fits),
    )


def _redescribed(variable: Variable, values: Array, sample: Sample) -> Variable:
    """Its range stays that of the values that were seen."""
    seen = {"minimum": variable.summary.minimum, "maximum": variable.summary.maximum}
    levels = tuple(
        replace(
            level,
            rows=round(int((values == level.code).sum()) / sample.copies),
            share=float(sample.shares @ (values == level.code)),
        )
        for level in variable.levels
    )
    return replace(
        variable, summary=replace(summarise(values, sample.weights), **seen), levels=levels
    )
