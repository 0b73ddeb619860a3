"""results.json: every figure at full precision, and every finding with its sentence."""

import math
from typing import Any

from reportgen.findings.analysis import Analysis
from reportgen.findings.change import baselines
from reportgen.findings.diagnostics.quality import Quality
from reportgen.findings.hypotheses.tests import Joint
from reportgen.findings.stored import Settings
from reportgen.narration.advice import advice
from reportgen.narration.view import ModelView


def plain(value: Any) -> Any:
    """Dataclasses as mappings without private fields, and null for a figure that is undefined."""
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    fields = value if isinstance(value, dict) else vars(value)
    return {name: plain(item) for name, item in fields.items() if name[:1] != "_"}


def model_results(analysis: Analysis, view: ModelView) -> dict[str, Any]:
    joint, fit = analysis.one(Joint), analysis.fit
    measures = plain(analysis.one(Quality))
    del measures["variables"]
    test = joint.test if joint else None
    return {
        "formula": fit.spec.formula,
        **Settings.of(fit).model_dump(),
        "outcome": fit.outcome.variable.name,
        "scale": fit.outcome.scale,
        "baselines": baselines(fit),
        "n": fit.n,
        "dropped": sum(cause.rows for cause in view.dropped) if fit.sample else None,
        "dropped_by_cause": plain(view.dropped),
        "fingerprint": view.fingerprint or None,
        "coefficients": plain(analysis.shown),
        "fit": measures
        | plain({"statistic": test and test.statistic, "p_value": test and test.p_value}),
        "advice": advice(view),
        "findings": [
            {
                "kind": finding.kind,
                "topic": finding.topic,
                **plain(finding),
                "text": view.say(finding),
            }
            for finding in analysis.findings
        ],
    }
