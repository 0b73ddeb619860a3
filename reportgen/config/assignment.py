"""The config's schema for an assignment."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from reportgen.config.base import Alpha, AnyCase, OneOrMore, Positive, Scalar, Spec

TAKEN_NAMES = ("student", "name", "assignment", "total", "out_of", "to_review", "status")
Sign = AnyCase[Literal["positive", "negative"]]


class QuestionSpec(Spec):
    ask: AnyCase[str] = Field(description="The kind of question.")
    term: str | None = Field(None, description="A predictor, or one level: region[South].")
    terms: OneOrMore[str] = Field((), description="For compare, two predictors; for joint, any.")
    at: dict[str, Scalar] = Field({}, description="Values of the predictors.")
    of: str | None = Field(None, description="For number: which figure.")
    decimals: Annotated[int, Field(ge=0, le=10)] | None = Field(
        None, description="For number: the decimal places that it must be right to."
    )
    actual: float | None = Field(None, description="For residual: the case's own outcome.")
    options: Annotated[tuple[Scalar, ...], Field(max_length=26)] = Field(
        (), description="For choice."
    )
    answer: Scalar = Field(
        "", description="For choice, the right option; for open, a model answer."
    )
    alternative: AnyCase[Literal["two-sided", "greater", "less"]] = Field(
        "two-sided", description="For significance: how H₁ has the coefficient."
    )
    null_value: float = Field(0, description="For significance: the coefficient under H₀.")
    omitted: str | None = Field(None, description="For omitted_bias: what is left out.")
    with_outcome: Sign | None = Field(None, description="How that is related to the outcome.")
    with_term: Sign | None = Field(None, description="How that is related to the term.")
    alpha: Alpha | None = None
    prompt: str = Field("", description="In place of the generated wording.")
    points: Positive = 1
    tolerance: Annotated[float, Field(ge=0, le=0.25)] = Field(
        0.01, description="The relative error allowed, beyond fair rounding."
    )
    weights: dict[str, Annotated[float, Field(ge=0)]] = Field({}, description="By rubric element.")


class PersonalizeSpec(Spec):
    rows: Annotated[int, Field(ge=5)]
    seed: Scalar = Field("", description="Change it to draw new samples, as for a new term.")
    variants: Annotated[int, Field(ge=1, le=200)] = Field(20, description="In the Moodle quiz.")


class HiddenSpec(Spec):
    of: OneOrMore[str] = Field(description="Figures, named as in a number question.")
    term: OneOrMore[str] = Field((), description='Their rows, or "*" for every row.')


class ResponsesSpec(Spec):
    student: str | None = Field(None, description="The column that identifies the student.")
    columns: dict[str, Scalar] = Field({}, description="The column for each question.")
    repeats: AnyCase[Literal["last", "first"]] = Field(
        "last", description="Which submission counts."
    )


class AssignmentSpec(Spec):
    questions: dict[str, QuestionSpec] = Field(min_length=1)
    model: str | None = Field(None, description="Needed when there are several.")
    scenario: str = Field("", description="Markdown for the top of the handout.")
    give: AnyCase[Literal["output", "data", "both"]] = Field(
        "output", description="What students get."
    )
    output: AnyCase[Literal["excel", "r", "stata"]] = Field(
        "excel", description="Whose layout the output has."
    )
    hide: OneOrMore[HiddenSpec] = Field((), description="Cells that handouts leave blank.")
    roster: str | None = Field(None, description="A table with a student column.")
    personalize: PersonalizeSpec | None = None
    responses: ResponsesSpec = ResponsesSpec.model_construct()

    @field_validator("questions")
    @classmethod
    def _free_names(cls, questions: dict[str, QuestionSpec]) -> dict[str, QuestionSpec]:
        for name in questions:
            if name.lower() in TAKEN_NAMES:
                raise ValueError(
                    f"{name} is a column of the response sheet or the grades; rename it"
                )
        return questions
