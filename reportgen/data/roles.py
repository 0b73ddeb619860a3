"""Which columns of a dataset a config uses, and what for."""

from dataclasses import dataclass

from reportgen.config.config import Config
from reportgen.data.raw import Wanted
from reportgen.errors import Place
from reportgen.expressions.formula import EVERY_OTHER_COLUMN
from reportgen.expressions.parser import fill, parse
from reportgen.expressions.syntax import Node


@dataclass(frozen=True)
class Roles:
    wanted: Wanted
    # Those that a model, a derived column or the order of time works with.
    modelled: frozenset[str]
    # Those inside C() wherever a formula has them.
    factors: frozenset[str]
    clusters: frozenset[str]
    filtered: frozenset[str]
    # Those that are asked whether they equal some text, as in client == "${client}".
    matched: frozenset[str]


def matched_name(node: Node) -> str | None:
    """The column, if this compares one with a text or with a list of texts."""
    if node.op not in ("==", "!=", "in"):
        return None
    parts = [part for side in node.args for part in (side.args if side.op == "list" else (side,))]
    names = [part.text for part in parts if part.op == "name"]
    literal = all(part.op in ("name", "text", "number") for part in parts)
    return names[0] if literal and len(names) == 1 and any(p.op == "text" for p in parts) else None


def roles_in(config: Config, dataset: str) -> Roles:
    spec, models = config.datasets[dataset], config.models_on(dataset)
    places: dict[str, Place | None] = {}

    def want(names: tuple[str | None, ...], *path: str) -> set[str]:
        for name in filter(None, names):
            places.setdefault(name, config.place(*path))
        return set(filter(None, names))

    modelled, clusters, in_factors, bare = (set[str]() for _ in range(4))
    for name, model in models.items():
        formula = model.parsed()
        want(model.controls, "models", name, "controls")
        modelled |= want(formula.in_the_data(formula.measured), "models", name, "formula")
        clusters |= want(formula.in_the_data(formula.groups), "models", name, "formula")
        for key, column in model.side_columns.items():
            role = clusters if key.startswith("errors") else modelled
            role.update(want((column,), "models", name, key.split()[0]))
        for factor in (formula.outcome, *(factor for term in formula.terms for factor in term)):
            (in_factors if factor.calls("C") else bare).update(formula.in_the_data(factor.names()))
    modelled |= want((spec.time,), "datasets", dataset, "time")
    clusters |= want((spec.panel,), "datasets", dataset, "panel")
    if survey := spec.survey:
        modelled |= want((survey.weights,), "datasets", dataset, "survey")
        clusters |= want((survey.strata, survey.cluster), "datasets", dataset, "survey")
    expressions = [parse(spec.filter or "1", config.params)]
    filtered = want(expressions[0].names(), "datasets", dataset, "filter")
    for name, text in reversed(spec.derive.items()):
        places.pop(name, None)
        expressions.append(parse(text, config.params))
        bare |= want(expressions[-1].names(), "datasets", dataset, "derive", name)
    labels = {spec.id: ("datasets", dataset, "id")} | dict.fromkeys(config.by, ("by",))
    for label, path in labels.items():
        want((None if label in spec.derive else label,), *path)
    matched = set(
        filter(None, (matched_name(node) for tree in expressions for node in tree.walk()))
    )
    factors = in_factors - bare - {spec.time}
    categories = {name for name, about in config.variables.items() if about.categorical}
    verbatim = {*filter(None, labels), *clusters, *matched, *factors, *categories}
    everything = EVERY_OTHER_COLUMN in places
    places.pop(EVERY_OTHER_COLUMN, None)
    sheet = spec.sheet and fill(spec.sheet, config.params)
    wanted = Wanted(places, everything, frozenset(verbatim), sheet, spec.encoding)
    return Roles(wanted, *map(frozenset, (modelled | bare, factors, clusters, filtered, matched)))
