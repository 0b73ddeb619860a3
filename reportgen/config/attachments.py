"""The small files that a config refers to. They travel with it, so that workers need no disk."""

from reportgen.config.config import Config
from reportgen.config.source import read_bytes
from reportgen.errors import InputError, Problems

TEMPLATE_SUFFIXES = (".txt", ".html", ".css", ".tex", ".mail", ".toml")


def read_attachments(config: Config) -> dict[str, bytes]:
    """By path as the config spells it; a template is under templates:NAME."""
    report, problems = config.report, Problems()
    paths = {
        getattr(report.theme, key): config.place("report", "theme", key)
        for key in ("logo", "docx_template", "pptx_template")
    }
    for index, section in enumerate(report.sections):
        paths[section.path] = config.place("report", "sections", index)
    for name, model in config.models.items():
        paths[model.workbook.path if model.workbook else None] = config.place(
            "models", name, "estimates"
        )
    found: dict[str, bytes] = {}
    for path, place in paths.items():
        with problems.collect(place):
            found |= {path: read_bytes(config.resolve(path))} if path else {}
    if report.templates:
        with problems.collect(config.place("report", "templates")):
            folder = config.resolve(report.templates)
            if not folder.is_dir():
                raise InputError(
                    f"There is no folder {folder}.", "Paths are relative to the config."
                )
            for file in sorted(
                path for depth in ("*", "*/*", "*/*/*") for path in folder.glob(depth)
            ):
                if file.suffix in TEMPLATE_SUFFIXES:
                    found[f"templates:{file.relative_to(folder).as_posix()}"] = read_bytes(file)
    problems.raise_any()
    return found
