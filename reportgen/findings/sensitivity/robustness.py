"""Which decisions change under robust standard errors."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.findings.claims import AboutConclusion, Claim
from reportgen.findings.finding import needs
from reportgen.models.fit import Fit
from reportgen.models.inference import significant
from reportgen.models.needs import Need


@dataclass(frozen=True)
class Robustness(AboutConclusion):
    """`errors` is HC3, or the model's own kind of robust errors if it has one."""

    kind = topic = "robustness"

    errors: str
    classical_p: float
    robust_p: float
    classical_significant: bool
    changed: bool


@needs(Need.ERROR | Need.RESIDUALS | Need.REFITS)
def robustness(fit: Fit, claims: Sequence[Claim], alpha: float) -> list[Robustness]:
    pair = (fit, fit.with_other_errors)
    classical, robust = pair if fit.errors.kind == "classical" else pair[::-1]
    found = []
    for claim in claims:
        plain, sturdy = claim.test(classical), claim.test(robust)
        if plain and sturdy:
            before, after = (bool(significant(test.p_value, alpha)) for test in (plain, sturdy))
            found.append(
                Robustness(
                    **claim.identity,
                    errors=robust.errors.kind,
                    classical_p=plain.p_value,
                    robust_p=sturdy.p_value,
                    classical_significant=before,
                    changed=before != after,
                )
            )
    return found
