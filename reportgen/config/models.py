"""The config's schema for a model."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from reportgen.config.base import OneOrMore, Positive, Scalar, Spec
from reportgen.expressions.formula import Formula, parse_formula

LAG = re.compile(r"^lag\( *(.+?) *(?:, *(\d+) *)?\)$")


class ErrorsSpec(Spec):
    """Written as a word (classical, hc0 to hc3), {cluster: columns} or {hac: lags}.

    The kind "survey" and the correction "placebo" follow from the data, and are never written.
    """

    kind: Literal["classical", "hc0", "hc1", "hc2", "hc3", "cluster", "hac", "survey"] = "classical"
    cluster: Annotated[str | None, WithJsonSchema({"type": ["string", "array"]})] = None
    second_cluster: SkipJsonSchema[str | None] = None
    correction: Annotated[
        Literal["cr1", "cr2", "placebo"] | None, WithJsonSchema({"enum": ["cr1", "cr2"]})
    ] = None
    # How many successive periods make one cluster of the time column.
    span: SkipJsonSchema[int] = 1
    hac: Annotated[int, Field(ge=0, le=1_000)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_shorthand(cls, value: Any) -> Any:
        if isinstance(value, str) and value.lower() not in ("cluster", "hac", "survey"):
            return {"kind": value.lower()}
        if isinstance(value, dict) and set(value) - {"correction"} == {"cluster"}:
            names = value["cluster"]
            names = names if isinstance(names, list | tuple) else [names]
            if not 1 <= len(set(map(str, names))) == len(names) <= 2:
                raise ValueError("cluster by one column or by two")
            if (correction := str(value.get("correction", "")).lower()) not in ("", "cr1", "cr2"):
                raise ValueError("the correction is cr1 or cr2")
            ways = dict(zip(("cluster", "second_cluster"), names, strict=False))
            return {"kind": "cluster", "correction": correction or None, **ways}
        if isinstance(value, dict) and list(value) == ["hac"]:
            return {"kind": "hac", **value}
        raise ValueError("write classical, hc0 to hc3, {cluster: column} or {hac: lags}")

    @property
    def clusters(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.cluster, self.second_cluster)))


class GivenEstimate(Spec):
    estimate: float
    std_error: Positive | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_number(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"estimate": value}


class WorkbookSpec(Spec):
    path: str
    sheet: Scalar | None = None
    block: Annotated[int, Field(ge=1)] | None = None


class ComparisonSpec(Spec):
    before: dict[str, Scalar] = Field({}, alias="from", description="Left out: as in the data.")
    after: dict[str, Scalar] = Field(alias="to", min_length=1)


class DidSpec(Spec):
    """Two groups before and after, or else staggered adoption."""

    group: str | None = Field(None, description="Marks the group that is treated.")
    after: str | None = Field(None, description="Marks the time after the treatment.")
    treated: str | None = Field(None, description="Marks each unit's treated periods.")
    name: Scalar = Field("", description="What the report calls the treatment.")

    @model_validator(mode="after")
    def _one_design(self) -> Self:
        if not bool(self.group) == bool(self.after) != bool(self.treated):
            raise ValueError("write {group: ..., after: ...}, or {treated: ...}")
        return self


class ForecastSpec(Spec):
    """Written as a number of periods, or with the future values of the predictors."""

    periods: Annotated[int, Field(ge=1, le=1_000)]
    future: dict[str, OneOrMore[Scalar]] = Field({}, description="One value, or one a period.")

    @model_validator(mode="before")
    @classmethod
    def _from_number(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"periods": value}


def _imputations(value: Any) -> Any:
    return {"true": 20, "yes": 20, "false": None, "no": None}.get(str(value).lower(), value)


def family_spelling(name: str) -> str:
    return name.lower().replace(" ", "_").replace("-", "_")


class ModelSpec(Spec):
    """Any other key is one of its estimator's options, and is checked by that."""

    model_config = ConfigDict(extra="allow")

    formula: str = Field(description="As in R: price ~ size + log(lot) + region.")
    title: Scalar = Field("", description="What the report calls this model.")
    dataset: str | None = Field(None, description="Needed when there are several.")
    family: Annotated[str, AfterValidator(family_spelling)] = Field(
        "linear", description="The kind of model."
    )
    errors: ErrorsSpec = Field(ErrorsSpec.model_construct(), description="Standard errors.")
    weights: str | None = Field(None, description="A column of precision weights.")
    counts: str | None = Field(None, description="How many cases each row of a table stands for.")
    exposure: str | None = Field(None, description="For counts: the time or population at risk.")
    event: Scalar | None = Field(None, description="The outcome's value that is being modelled.")
    focus: OneOrMore[str] = Field((), description="The predictors that the report is about.")
    controls: OneOrMore[str] = Field((), description="Held constant, and otherwise not reported.")
    predict: OneOrMore[dict[str, Scalar]] = Field((), description="Cases to predict.")
    compare: OneOrMore[ComparisonSpec] = Field((), description="One scenario against another.")
    did: DidSpec | None = Field(None, description="A difference-in-differences design.")
    impute: Annotated[
        Annotated[int, Field(ge=2, le=200)] | None,
        BeforeValidator(_imputations, json_schema_input_type=bool | int),
    ] = Field(None, description="Fill in missing values: true, or the number of imputations.")
    forecast: ForecastSpec | None = Field(None, description="How many periods to forecast.")
    tests: OneOrMore[OneOrMore[str]] = Field(
        (), description="Linear restrictions; a list of them is one joint test."
    )
    estimates: dict[str, GivenEstimate] | None = Field(
        None, description="Coefficients by term, or {path: workbook} for Excel's output."
    )
    workbook: WorkbookSpec | None = Field(None, description="The same as estimates: {path: ...}.")
    n: Annotated[int, Field(ge=2)] | None = Field(None, description="With estimates.")
    r_squared: Annotated[float, Field(ge=0, le=1)] | None = Field(None, description="Likewise.")

    @model_validator(mode="before")
    @classmethod
    def _from_shorthand(cls, value: Any) -> Any:
        value = {"formula": value} if isinstance(value, str) else value
        if isinstance(value, dict) and re.match(r"\s*Surv\s*\(", str(value.get("formula"))):
            value = {"family": "cox", **value}
        estimates = value.get("estimates") if isinstance(value, dict) else None
        if isinstance(estimates, dict) and set(estimates) - {"sheet", "block"} == {"path"}:
            return {**value, "estimates": None, "workbook": estimates}
        return value

    @model_validator(mode="after")
    def _data_or_estimates(self) -> Self:
        for_data = {"dataset", "errors", "weights", "counts", "did", "impute", "forecast"}
        misplaced = sorted(self.model_fields_set & (for_data if self.given else {"n", "r_squared"}))
        if misplaced:
            kind = "fitted to data" if self.given else "given by its estimates"
            raise ValueError(f"{misplaced[0]} applies only to a model {kind}")
        if both := set(self.focus).intersection(self.controls):
            raise ValueError(f"{min(both)} cannot be both the focus and a control")
        return self

    def parsed(self, columns: Sequence[str] | None = None) -> Formula:
        """The formula, with any control that it does not name."""
        known = None if columns is None else tuple(columns)
        return parse_formula(self.formula, known).including(self.controls)

    def _focus_parts(self, predictors: Sequence[str]) -> list[list[str]]:
        def named(part: str) -> str:
            """A first lag goes by lag(x, 1), however the formula writes it."""
            full = LAG.sub(lambda found: f"lag({found[1]}, {found[2] or 1})", part)
            return full if full in predictors else part

        parts = [[own] if own in predictors else re.split(" *[:*] *", own) for own in self.focus]
        return [list(map(named, names)) for names in parts]

    def focus_among(self, predictors: Sequence[str]) -> tuple[str, ...]:
        """An interaction, written a:b or a * b, stands for its variables."""
        return tuple(
            dict.fromkeys(name for names in self._focus_parts(predictors) for name in names)
        )

    def subgroups_among(self, predictors: Sequence[str]) -> set[str]:
        """In a focus of arm:subgroup, what only says where the first one's effect is looked at."""
        firsts = {names[0] for names in self._focus_parts(predictors)}
        return set(self.focus_among(predictors)) - firsts

    @property
    def options(self) -> dict[str, Any]:
        return self.model_extra or {}

    @property
    def side_columns(self) -> dict[str, str]:
        """The columns that it reads besides those of its formula, by the key that names each."""
        named = {"weights": self.weights, "exposure": self.exposure, "errors": self.errors.cluster}
        named |= {"errors too": self.errors.second_cluster, "counts": self.counts}
        return {key: column for key, column in named.items() if column}

    @property
    def given(self) -> bool:
        return self.estimates is not None or self.workbook is not None
