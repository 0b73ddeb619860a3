"""A model that statsmodels has fitted, as reportgen's own settings.

It is fitted again, as the findings need more than its results hold, and then compared with them.
"""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from reportgen.errors import InputError, listed
from reportgen.expressions.syntax import quoted

FAMILIES = {
    "OLS": "linear",
    "WLS": "linear",
    "MixedLM": "linear",
    "Logit": "logit",
    "Probit": "probit",
    "Poisson": "poisson",
    "NegativeBinomial": "negative_binomial",
    "QuantReg": "quantile",
    "MNLogit": "multinomial",
    "OrderedModel": "ordinal",
    "PHReg": "cox",
    "GLM (Gaussian, Identity)": "linear",
    "GLM (Binomial, Logit)": "logit",
    "GLM (Binomial, Probit)": "probit",
    "GLM (Poisson, Log)": "poisson",
}
OWN_KEYS = {
    "family",
    "errors",
    "weights",
    "counts",
    "exposure",
    "quantile",
    "filter",
    "survey",
    "impute",
}
REMEDY = "Use reportgen.regress(frame, formula) instead."
# How far an estimate may differ, in standard errors; and a standard error, as a share of itself,
# which leaves room for small-sample corrections.
ESTIMATES_AGREE, ERRORS_AGREE = 0.02, 0.15
TEXT = r"""(?:"[^"]*"|'[^']*')"""


class _Rows:
    """The model's data, with a column for each array that it was given beside them."""

    def __init__(self, model: Any) -> None:
        import pandas as pd

        self.frame = pd.DataFrame(model.data.frame).reset_index(drop=True)
        self.used = np.delete(self.frame.index, getattr(model.data, "missing_row_idx", []))

    def named(self, values: Any, name: str) -> str:
        """The column that holds these values, which is added if none does."""
        values = np.asarray(values)
        values = values[self.used] if len(values) == len(self.frame) else values
        if values.shape != self.used.shape:
            raise InputError(f"The model's {name} cannot be matched to its rows.", REMEDY)
        for own in self.frame:
            column = self.frame[own].to_numpy()[self.used]
            numeric = column.dtype.kind in "fiu" and values.dtype.kind in "fiu"
            if np.allclose(column, values, 1e-12, 0) if numeric else (column == values).all():
                return str(own)
        while name in self.frame:
            name += "_"
        filled = np.full(len(self.frame), values[0])
        filled[self.used] = values
        self.frame[name] = filled.astype(values.dtype)
        return name


def _kind(model: Any) -> str:
    name = type(model).__name__
    if name == "GLM":
        return f"GLM ({type(model.family).__name__}, {type(model.family.link).__name__.title()})"
    return name


def translated(result: Any, settings: Mapping[str, Any]) -> tuple[Any, str, dict[str, Any]]:
    """The data, the formula and the settings for `regress`."""
    model = getattr(result, "model", None)
    if model is None or not hasattr(result, "params"):
        raise InputError("explain needs what a statsmodels model's fit() returns.")
    if not isinstance(getattr(model, "formula", None), str) or model.data.frame is None:
        raise InputError(
            "The model was not fitted from a formula, so its variables are not known.",
            "Fit it with statsmodels.formula.api, or use reportgen.regress(frame, formula).",
        )
    if (kind := _kind(model)) not in FAMILIES:
        raise InputError(f"reportgen cannot explain a {kind}.", f"It can: {', '.join(FAMILIES)}.")
    if fixed := OWN_KEYS.intersection(settings):
        raise InputError(f"{listed(sorted(fixed))} would change the fitted model.", REMEDY)
    rows, own = _Rows(model), {"family": FAMILIES[kind], **settings}
    formula, references = _formula(model)
    given = settings.get("variables", {})
    own["variables"] = {name: {"reference": level} for name, level in references.items()}
    if kind == "OrderedModel":
        own["variables"][formula.split("~")[0].strip(" `")] = {"levels": [*map(str, model.labels)]}
    own["variables"] |= {n: own["variables"].get(n, {}) | dict(about) for n, about in given.items()}
    if kind == "MixedLM":
        return rows.frame, f"{formula} + {_random_term(model, rows)}", own
    if kind == "PHReg":
        formula = _with_events(formula, model, rows)
    own |= {"errors": _errors(result, rows), **_weights_and_exposure(model, rows)}
    return rows.frame, formula, own | ({"quantile": result.q} if kind == "QuantReg" else {})


def _spelt(formula: str) -> str:
    """Patsy's spellings as R's. A contrast's reference level is set apart from the formula."""
    formula = re.sub(rf"\bQ\(({TEXT})\)", lambda found: quoted(found[1][1:-1]), formula)
    formula = re.sub(r",\s*Treatment(\([^()]*\))?", "", formula)
    return re.sub(r"\b(np|numpy|math)\.", "", formula).replace("**", "^")


def _formula(model: Any) -> tuple[str, dict[str, str]]:
    """With each category's reference level, which is the one that has no column."""
    references, data = {}, model.data
    design = getattr(data, "design_info", None) or getattr(data, "model_spec", None)
    for factor, about in design.factor_infos.items() if design else ():
        column = re.fullmatch(r"(?:C\()?`?([^()`]+)`?\)?", _spelt(factor.name()))
        if about.type == "categorical" and column:
            columns = model.exog_names
            levels = (str(own) for own in about.categories)
            left = [
                own for own in levels if not any(f"{factor.name()}[T.{own}]" in c for c in columns)
            ]
            references[column[1]] = left[0]
    return _spelt(model.formula), references


def _random_term(model: Any, rows: _Rows) -> str:
    if model.k_vc or not model.reml:
        raise InputError("A mixed model must be fitted by REML, without vc_formula.", REMEDY)
    names = model.data.exog_re_names
    slopes = names[1:] if (model.exog_re[:, 0] == 1).all() else ["0", *names]
    return f"({' + '.join(map(_spelt, slopes)) or 1} | {quoted(rows.named(model.groups, 'group'))})"


def _with_events(formula: str, model: Any, rows: _Rows) -> str:
    if model.entry is not None:
        raise InputError("reportgen's Cox model takes no entry times.")
    time, right = formula.split("~", 1)
    strata = (
        "" if model.strata is None else f" + strata({quoted(rows.named(model.strata, 'stratum'))})"
    )
    return f"Surv({time.strip()}, {quoted(rows.named(model.status, 'status'))}) ~{right}{strata}"


def _errors(result: Any, rows: _Rows) -> object:
    kind, options = (
        str(getattr(result, "cov_type", "nonrobust")).lower(),
        getattr(result, "cov_kwds", {}),
    )
    if kind == "cluster":
        groups = np.asarray(options["groups"])
        columns = groups.T if groups.ndim > 1 else [groups]
        return {"cluster": [rows.named(own, "cluster") for own in columns], "correction": "cr1"}
    if kind == "hac":
        return {"hac": options["maxlags"]}
    if kind not in ("nonrobust", "hc0", "hc1", "hc2", "hc3"):
        raise InputError(f"reportgen has no standard errors of the kind {kind}.", REMEDY)
    return "classical" if kind == "nonrobust" else kind


def _weights_and_exposure(model: Any, rows: _Rows) -> dict[str, str]:
    found = {}
    for name in ("freq_weights", "var_weights") if hasattr(model, "family") else ("weights",):
        if np.size(weights := np.asarray(getattr(model, name, 1.0))) > 1 and (weights != 1).any():
            # Whole numbers would be taken for counts of rows.
            whole = name != "freq_weights" and not (weights % 1).any()
            found["weights"] = rows.named(weights / np.e if whole else weights, "weight")
    logs = [
        own for name in ("exposure", "offset") if (own := getattr(model, name, None)) is not None
    ]
    if logs:
        found["exposure"] = rows.named(np.exp(np.sum(logs, axis=0)), "exposure")
    return found


def confirm(result: Any, ours: Mapping[str, Any]) -> None:
    """Refuse a report whose coefficients are not the user's own."""
    own = [row for row in ours["coefficients"] if row["form"] != "cut"]
    # Variances and cut points follow the coefficients.
    count = (
        np.size(result.params) if _kind(result.model) == "MNLogit" else result.model.exog.shape[1]
    )
    estimates = np.ravel(result.params)[:count]
    errors = np.ravel(result.bse)[:count] if hasattr(result, "bse") else np.abs(estimates)
    theirs = sorted(zip(estimates.tolist(), errors.tolist(), strict=True))
    if len(own) != len(theirs):
        raise InputError(
            f"The model has {len(theirs)} coefficients, and reportgen reads {len(own)} in it.",
            REMEDY,
        )
    # A quantile's standard errors have no one standard method.
    compared = _kind(result.model) != "QuantReg"
    for row, (estimate, error) in zip(
        sorted(own, key=lambda row: row["estimate"]), theirs, strict=True
    ):
        if abs(row["estimate"] - estimate) > ESTIMATES_AGREE * (
            row["std_error"] or error
        ) + 1e-9 * abs(estimate):
            raise InputError(
                f"reportgen's estimate for {row['term']} is {row['estimate']:.6g}, and the model's "
                f"is {estimate:.6g}.",
                "It may not have converged, or may have a penalty, other contrasts or another rule "
                f"for ties than Efron's. {REMEDY}",
            )
        if compared and row["std_error"] and abs(error / row["std_error"] - 1) > ERRORS_AGREE:
            raise InputError(
                f"reportgen's standard error for {row['term']} is {row['std_error']:.4g}, and the "
                f"model's is {error:.4g}.",
                REMEDY,
            )
