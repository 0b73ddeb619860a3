"""results.json as it is read back: what a later run is compared with."""

from typing import Any

from pydantic import Field, model_validator

from reportgen.execution.stored import Stored, StoredPart
from reportgen.models.fit import Fit


class Settings(StoredPart):
    """What makes a model what it is, besides its formula."""

    family: str
    options: dict[str, Any] = Field(default_factory=dict)
    errors: str
    cluster: str | None
    correction: str | None = None
    lags: int | None
    weights: str | None
    exposure: str | None
    event: str | None
    controls: tuple[str, ...] = ()
    # The keys of a design, such as did and impute, that are set.
    design: dict[str, Any] = Field(default_factory=dict)
    # Set where the errors were not named, and so may differ between runs of one config.
    errors_for: str | None = None

    @staticmethod
    def of(fit: Fit) -> "Settings":
        return Settings(
            family=fit.spec.family,
            options=fit.options,
            errors=fit.errors.kind,
            cluster=", ".join(fit.errors.clusters) or None,
            correction=fit.errors.correction,
            lags=fit.errors.hac,
            weights=fit.spec.weights,
            exposure=fit.spec.exposure,
            controls=fit.spec.controls,
            design=fit.spec.model_dump(include={"did", "impute", "counts"}, exclude_none=True),
            errors_for=fit.errors_for,
            event=fit.outcome.event.key if fit.outcome.event else None,
        )


class StoredEstimate(StoredPart):
    value: float


class StoredChange(StoredPart):
    level: str | None
    index: StoredEstimate
    size: StoredEstimate | None


class StoredTurn(StoredPart):
    peak: bool
    curved: bool | None


class StoredEffect(StoredPart):
    shape: str
    proportional: bool
    step: float
    overall: list[StoredChange]
    significant: bool | None
    p_value: float | None
    turning_points: list[StoredTurn] = Field(default_factory=list)


class StoredCoefficient(StoredPart):
    term: str
    estimate: float | None


class StoredDecision(StoredPart):
    """Of an interaction, a policy or a scenario. `about` tells one scenario from another."""

    topic: str
    variables: tuple[str, ...]
    significant: bool | None
    p_value: float | None
    size: float | None
    about: list[tuple[str, str | float]]

    @model_validator(mode="before")
    @classmethod
    def _from_finding(cls, found: dict[str, Any]) -> dict[str, Any]:
        change = found.get("change", found)
        tested = change.get("index") or change.get("size") or found.get("test") or {}
        settings = (*found.get("before", ()), *found.get("after", ()))
        return found | {
            "significant": change["significant"],
            "p_value": tested.get("p_value"),
            "size": (change.get("size") or {}).get("value"),
            "about": [(each["variable"], each["level"] or each["value"]) for each in settings],
        }


class StoredModel(Settings):
    formula: str
    outcome: str
    scale: str
    baselines: dict[str, str]
    n: int | None
    effects: dict[str, StoredEffect]
    ranking: tuple[str, ...]
    coefficients: list[StoredCoefficient]
    decisions: list[StoredDecision]

    @model_validator(mode="before")
    @classmethod
    def _from_findings(cls, stored: dict[str, Any]) -> dict[str, Any]:
        findings = stored["findings"]
        effects = {own["variables"][0]: own for own in findings if own["kind"] == "effect"}
        ranking = next((own["variables"] for own in findings if own["topic"] == "ranking"), ())
        decisions = [f for f in findings if f["topic"] in ("interaction", "policy", "scenario")]
        return stored | {"effects": effects, "ranking": ranking, "decisions": decisions}


class StoredResults(Stored):
    params: dict[str, str]
    models: dict[str, StoredModel]
