"""Which decisions change under robust standard errors."""

from dataclasses import dataclass

from reportgen.findings.finding import Finding, needs
from reportgen.models.fit import Fit
from reportgen.models.inference import significant
from reportgen.models.needs import Need


@dataclass(frozen=True)
class Robustness(Finding):
    """`errors` is HC3, or the model's own kind of robust errors if it has one."""

    kind = topic = "robustness"

    errors: str
    classical_p: float
    robust_p: float
    classical_significant: bool
    changed: bool


@needs(Need.ERROR | Need.RESIDUALS | Need.REFITS)
def robustness(fit: Fit, alpha: float) -> list[Robustness]:
    pair = (fit, fit.with_other_errors)
    classical, robust = pair if fit.errors.kind == "classical" else pair[::-1]
    found = []
    for name in fit.reported:
        plain, sturdy = classical.test_of(name), robust.test_of(name)
        if plain and sturdy:
            before, after = (bool(significant(test.p_value, alpha)) for test in (plain, sturdy))
            found.append(
                Robustness(
                    (name,),
                    robust.errors.kind,
                    plain.p_value,
                    sturdy.p_value,
                    before,
                    before != after,
                )
            )
    return found
