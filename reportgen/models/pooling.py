"""Fits to several imputed data sets as one, by Rubin's rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.expressions.column import Array
from reportgen.models.fit import Fit
from reportgen.models.needs import Need

LARGE_DF = 100_000


@dataclass(frozen=True)
class Rubin:
    """Roots of the covariance within imputations, and of (1 + 1/m) times that between them."""

    within: Array
    between: Array
    count: int
    complete_df: float | None

    def missing_share(self, contrasts: Array) -> float:
        """Of the contrasts' variance, the share that is due to the missing values."""
        inside, across = (contrasts @ root for root in (self.within, self.between))
        total = inside @ inside.T + across @ across.T
        return float(
            np.trace(np.linalg.pinv(total, 1e-14, hermitian=True) @ across @ across.T)
        ) / len(total)

    def __call__(self, contrasts: Array) -> float:
        """Barnard and Rubin's degrees of freedom (Biometrika 86, 1999)."""
        share, complete = max(self.missing_share(contrasts), 1e-4), self.complete_df or LARGE_DF
        observed = (complete + 1) / (complete + 3) * complete * (1 - share)
        return max(
            1.0, 1 / (share**2 / (len(contrasts) * (self.count - 1)) + 1 / max(observed, 1e-9))
        )


def pooled(
    first: Fit, estimates: Sequence[Array], roots: Sequence[Array], measures: Mapping[str, float]
) -> tuple[Fit, Rubin]:
    """The first imputation's rows stand for all of them in averages and charts."""
    own, count, width = first._solution, len(estimates), len(first.coefficients)
    assert own is not None
    mean = np.mean(estimates, axis=0)
    within = np.asarray(np.linalg.qr(np.hstack(roots).T / count**0.5, mode="r")).T
    between = (np.array(estimates) - mean).T * ((1 + 1 / count) / (count - 1)) ** 0.5
    rubin = Rubin(within, between, count, first.df)
    # Each coefficient is scaled first, as their units may be far apart.
    sizes = np.linalg.norm(own.bread, axis=1).clip(1e-300)[:, None]
    spread = np.linalg.lstsq(own.bread / sizes, np.hstack([within, between]) / sizes, rcond=1e-14)[
        0
    ]
    further = tuple(
        replace(p, value=float(v)) for p, v in zip(own.further, mean[width:], strict=True)
    )
    linear = own.linear + first.rows.x @ (mean[:width] - first.coefficients)
    solution = replace(
        own,
        coefficients=mean[:width],
        further=further,
        linear=linear,
        pooled=spread,
        df_of=rubin,
        measures=measures,
        log_likelihood=None,
    )
    # Checks would take one imputation's values for data, and raise false alarms.
    lacks = Need.REFITS | Need.POOLED | Need.LIKELIHOOD | Need.RESIDUALS
    return replace(first, coefficients=mean[:width], _solution=solution, lacks=lacks), rubin
