"""The whole config."""

from copy import deepcopy
from pathlib import Path
from typing import Any

from pydantic import Field, PrivateAttr

from reportgen.config.assignment import AssignmentSpec
from reportgen.config.base import Alpha, OneOrMore, Scalar, Spec
from reportgen.config.models import ModelSpec
from reportgen.config.operations import DeliverySpec, ExpectSpec, HistorySpec, ScheduleSpec
from reportgen.config.source import Source
from reportgen.config.specs import DatasetSpec, ReportSpec, VariableSpec
from reportgen.errors import InputError, Place, suggest
from reportgen.expressions.parser import fill


class Config(Spec):
    """A reportgen config."""

    title: Scalar = ""
    subtitle: Scalar = ""
    author: Scalar = ""
    alpha: Alpha = Field(0.05, description="The level for every decision and interval.")
    causal: bool = Field(False, description="True for an experiment: allows causal wording.")
    datasets: dict[str, DatasetSpec] = Field({}, description="Where the data come from.")
    variables: dict[str, VariableSpec] = Field({}, description="Labels, units and levels.")
    models: dict[str, ModelSpec] = Field(min_length=1)
    report: ReportSpec = ReportSpec.model_construct()
    params: dict[str, Scalar] = Field({}, description="Values for ${name}; --set overrides them.")
    by: OneOrMore[str] = Field((), description="One report for each value of these columns.")
    history: HistorySpec | None = Field(None, description="Keep runs, and report what changed.")
    expect: ExpectSpec = Field(ExpectSpec.model_construct(), description="Conditions to meet.")
    schedule: ScheduleSpec | None = None
    deliver: OneOrMore[DeliverySpec] = ()
    assignment: AssignmentSpec | None = None

    _source: Source = PrivateAttr(default_factory=Source)
    _attachments: dict[str, bytes] = PrivateAttr(default_factory=dict)

    @property
    def attachments(self) -> dict[str, bytes]:
        return self._attachments

    @property
    def name(self) -> str:
        return Path(self._source.file).stem

    @property
    def heading(self) -> str:
        """The title with its parameters filled in, or failing that the config's name."""
        return fill(self.title, self.params) or self.name

    @property
    def as_written(self) -> dict[str, Any]:
        return dict(deepcopy(self._source.values))

    @property
    def text_params(self) -> set[str]:
        """Those whose default is written in quotes."""
        return {name for name in self.params if ("params", name) in self._source.quoted}

    @property
    def for_students(self) -> bool:
        """Students check a report against their own software, and so get its defaults."""
        return self.report.style == "teaching" or self.assignment is not None

    def place(self, *path: str | int) -> Place:
        return self._source.place(*path)

    def resolve(self, path: str) -> Path:
        """A path in the config, with its parameters filled in, from the config's folder."""
        return self._source.folder / Path(fill(path, self.params).replace("\\", "/")).expanduser()

    def label_of(self, column: str) -> str:
        return (column in self.variables and self.variables[column].label) or column

    def dataset_of(self, model: str) -> str:
        name = self.models[model].dataset
        if name is None and len(self.datasets) == 1:
            return next(iter(self.datasets))
        if name is None or name not in self.datasets:
            cause = f"There is no dataset {name}." if name else f"Model {model} needs a dataset."
            remedy = suggest(name or "", self.datasets) or "Add one under datasets, with a path."
            raise InputError(cause, remedy, self.place("models", model, "dataset"))
        return name

    def models_on(self, dataset: str) -> dict[str, ModelSpec]:
        return {
            name: spec
            for name, spec in self.models.items()
            if not spec.given and self.dataset_of(name) == dataset
        }
