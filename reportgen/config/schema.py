"""The JSON Schema that editors complete and check configs with."""

from typing import Any

from reportgen.config.base import Spec
from reportgen.config.config import Config


def config_schema(
    options: dict[str, type[Spec]], formats: list[str], questions: list[str]
) -> dict[str, Any]:
    """Pydantic describes the long form of each value; the short forms are added here.

    `options` are each estimator's own keys, by its name.
    """
    schema = Config.model_json_schema()
    parts = schema["$defs"]
    model = parts["ModelSpec"]["properties"]
    model["family"]["enum"] = list(options)
    for own in options.values():
        model |= own.model_json_schema()["properties"]
    parts["ModelSpec"]["additionalProperties"] = False
    model["estimates"]["anyOf"].append({"$ref": "#/$defs/WorkbookSpec"})
    parts["QuestionSpec"]["properties"]["ask"]["enum"] = questions
    parts["ReportSpec"]["properties"]["formats"] = {
        "anyOf": [{"type": "array", "items": {"enum": formats}}, {"type": "string"}]
    }
    kinds = parts["ErrorsSpec"]["properties"].pop("kind")["enum"]
    for name, short in {
        "ErrorsSpec": {
            "enum": [kind for kind in kinds if kind not in ("cluster", "hac", "survey")]
        },
        "ForecastSpec": {"type": "integer"},
        "GivenEstimate": {"type": "number"},
        "ModelSpec": {"type": "string"},
        "SectionSpec": {"type": "string"},
        "HistorySpec": {"const": True},
    }.items():
        parts[name] = {"anyOf": [parts[name], short]}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
