"""Sizes past which input is refused. Each is far above real use."""

from reportgen.errors import InputError

CONFIG_BYTES = 250_000
CONFIG_VALUES = 50_000
CONFIG_DEPTH = 20
EXPRESSION_CHARACTERS = 20_000
EXPRESSION_DEPTH = 60
FORMULA_TERMS = 1_000
BASIS_COLUMNS = 30
DESIGN_COLUMNS = 1_000
DESIGN_CELLS = 500_000_000
COUNTED_CASES = 20_000_000
GROUPS = 10_000
ANSWER_CHARACTERS = 5_000
TEMPLATE_BYTES = 200_000_000
DOCUMENT_BYTES = 20_000_000
PDF_PAGES = 100


def enforce(size: int, limit: int, what: str, remedy: str = "") -> None:
    if size > limit:
        raise InputError(f"Too many {what}: {size:,}, where the limit is {limit:,}.", remedy)
