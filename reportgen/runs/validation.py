"""Finding a config's problems without writing or sending anything."""

from reportgen.config.config import Config
from reportgen.data.groups import Groups, group_name
from reportgen.data.load import load_tables
from reportgen.document.document import Document
from reportgen.document.page import Theme
from reportgen.errors import InputError, Problems, ReportgenError
from reportgen.execution.clock import now
from reportgen.narration.templates import templates_for
from reportgen.runs.delivery.dispatch import unknown_groups
from reportgen.runs.expectations import check_expectations
from reportgen.studies.analyse import analyse, check_models, check_variables
from reportgen.writers.formats import chosen_formats


def validate(config: Config, problems: Problems) -> None:
    with problems.collect(config.place("report", "formats")):
        chosen_formats(config.report.formats)
    for step in (Theme, templates_for):
        with problems.collect():
            step(config)
    if config.schedule:
        from reportgen.runs.schedule import cron_of

        with problems.collect():
            cron_of(config)
    check_models(config)
    tables = load_tables(config)
    groups = Groups(tables, config.by) if config.by else None
    if groups:
        with problems.collect():
            check_variables(config, tables)
        for unknown in unknown_groups(config, list(map(group_name, groups.keys))):
            problems.add(unknown)
    for key in groups.keys if groups else [()]:
        group = group_name(key)
        try:
            analyses = analyse(config, groups.tables(key) if groups else tables, bool(groups))
            Document(config, analyses, group, now()).sections()
            check_expectations(config, analyses, now())
        except ReportgenError as error:
            if isinstance(error, InputError) and not group:
                raise
            problems.add(
                InputError(f"In {group}: " * bool(group) + error.cause, error.remedy, error.place)
            )
