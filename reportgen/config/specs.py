"""The config's schema for data, variables and the report."""

import codecs
import math
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    field_validator,
    model_validator,
)

from reportgen.config.base import AnyCase, OneOrMore, Positive, Scalar, Spec

DateForm = Literal["day-first", "month-first", "year-month", "year-week", "year-quarter", "excel"]


class SurveySpec(Spec):
    weights: str | None = Field(None, description="Sampling weights.")
    strata: str | None = None
    cluster: str | None = Field(None, description="The primary sampling units.")

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.weights, self.strata, self.cluster)))


class DatasetSpec(Spec):
    path: str | None = Field(None, description="A data file, relative to the config.")
    sheet: Scalar | None = Field(None, description="The worksheet to read.")
    url: str | None = Field(None, description="A SQLAlchemy URL; ${NAME} reads the environment.")
    query: str | None = Field(None, description="SQL, with :name for a parameter.")
    timeout: Positive = Field(600, description="The seconds that a query may take.")
    encoding: str | None = Field(None, description="Of a text file, as in cp1251 or shift_jis.")
    derive: dict[str, Scalar] = Field({}, description="New columns, each from an expression.")
    filter: str | None = Field(None, description="Keep the rows where this is true.")
    missing: OneOrMore[Scalar] = Field((), description="Codes that stand for a missing value.")
    id: str | None = Field(None, description="The column that names rows in findings.")
    time: str | None = Field(None, description="Orders the rows; turns on checks over time.")
    panel: str | None = Field(None, description="The column that names the units seen over time.")
    survey: SurveySpec | None = Field(None, description="The design of a sample survey.")
    decimal: Literal[".", ","] | None = Field(None, description="The decimal mark, if in doubt.")
    dates: AnyCase[DateForm] | None = Field(
        None, description="How to read 01/02/2026 or 202601, if in doubt."
    )
    durations: AnyCase[Literal["h:mm", "m:ss"]] | None = Field(
        None, description="How to read 1:30, if in doubt."
    )
    dash: AnyCase[Literal["zero", "missing"]] | None = Field(
        None, description="What a dash among numbers means, if in doubt."
    )
    summary_rows: AnyCase[Literal["keep", "drop"]] | None = Field(
        None, description="keep: no row is a total. drop: those in doubt are."
    )
    table: Annotated[int, Field(ge=1)] | Literal["all"] | None = Field(
        None, description="Which of several tables with one header, or all."
    )
    rows: str = Field("rows", description="What the rows are, in the plural, as in patients.")
    credit: str = Field("", description="Where the data came from, for the methods section.")

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            b" ".decode(name, "ignore")
        except (LookupError, ValueError):
            raise ValueError(f"there is no encoding {name}; try cp1251 or shift_jis") from None
        # A byte order mark is dropped whatever the encoding is called.
        return codecs.lookup(name).name.removesuffix("-sig")

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.path and self.url:
            raise ValueError("give a path or a url, not both")
        if bool(self.url) != bool(self.query):
            raise ValueError("a url and a query go together")
        return self


def _log_base(value: Any) -> Any:
    bases = {"true": math.e, "yes": math.e, "e": math.e, "false": None, "no": None}
    return bases.get(str(value).lower(), value)


def _level_labels(value: Any) -> Any:
    return {str(level): level for level in value} if isinstance(value, list) else value


class VariableSpec(Spec):
    label: Scalar = Field("", description="What sentences call it.")
    unit: Scalar = Field("", description="In the plural, such as: thousands of dollars.")
    step: Positive | None = Field(None, description="The change that its effect is stated for.")
    type: AnyCase[Literal["number", "category", "date"]] | None = Field(
        None, description="How to read the column, if its cells leave doubt."
    )
    levels: Annotated[
        dict[str, Scalar], BeforeValidator(_level_labels, json_schema_input_type=Any)
    ] = Field({}, description="A label for each value; the first is the reference.")
    reference: Scalar | None = Field(None, description="The level that others are compared with.")
    logged: Annotated[
        Annotated[float, Field(gt=1)] | None,
        BeforeValidator(_log_base, json_schema_input_type=bool | float),
    ] = Field(None, description="Stored as a log: true for natural, or the base.")
    missing: OneOrMore[Scalar] = Field((), description="This column's codes for a missing value.")
    aliases: OneOrMore[Scalar] = Field((), description="Other names that students may use.")
    mean: float | None = Field(None, description="For a model given by its estimates.")
    sd: Positive | None = Field(None, description="For a model given by its estimates.")

    @property
    def categorical(self) -> bool:
        return self.type == "category" or bool(self.levels) or self.reference is not None


UNDESCRIBED = VariableSpec.model_construct()


def _six_digits(colour: str) -> str:
    return colour if len(colour) == 7 else "#" + "".join(2 * digit for digit in colour[1:])


FontName = Annotated[str, Field(pattern=r"^[\w -]+$")]


class ThemeSpec(Spec):
    accent: Annotated[str, AfterValidator(_six_digits)] = Field(
        "#14548c", pattern=r"^#([0-9a-fA-F]{3}){1,2}$"
    )
    logo: str | None = Field(None, description="An SVG, PNG or JPEG file.")
    font: FontName | None = Field(None, description="An installed font, for text.")
    heading_font: FontName | None = Field(None, description="For headings, tables and charts.")
    paper: AnyCase[Literal["a4", "letter", "legal"]] = "a4"
    cover: bool = Field(False, description="Give the title a page of its own.")
    footer: Scalar = Field("", description="A line at the foot of every page.")
    docx_template: str | None = Field(None, description="A Word file whose look is taken.")
    pptx_template: str | None = Field(None, description="A PowerPoint file, likewise.")


class SectionSpec(Spec):
    """Written as a built-in section's name, or as {title: ..., text: ...}."""

    name: str | None = None
    title: Scalar = ""
    text: str = Field("", description="Markdown, which may quote figures and sentences by name.")
    path: str | None = Field(None, description="A Markdown file, in place of text.")

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if [bool(self.name), bool(self.text), bool(self.path)].count(True) != 1:
            raise ValueError("a section is a built-in name, or has one of text and path")
        return self


class ReportSpec(Spec):
    style: AnyCase[Literal["analyst", "teaching", "brief", "paper"]] = "analyst"
    formats: OneOrMore[str] = ("html", "pdf")
    sections: tuple[SectionSpec, ...] = Field((), description="Which sections, in what order.")
    theme: ThemeSpec = ThemeSpec.model_construct()
    templates: str | None = Field(None, description="A folder that overrides templates by name.")
