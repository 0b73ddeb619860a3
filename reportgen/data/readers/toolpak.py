"""The regression output of Excel's Analysis ToolPak, found by its labels."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reportgen.config.models import WorkbookSpec
from reportgen.data.raw import cell_text, folded
from reportgen.data.readers.workbook import Grid, sheets
from reportgen.errors import InputError, Place, located


@dataclass(frozen=True)
class RegressionOutput:
    """Coefficients are (label, estimate, standard error), in the sheet's order.

    One that Excel did not estimate is zero, and has no standard error.
    """

    coefficients: list[tuple[str, float, float | None]]
    n: int | None
    r_squared: float | None
    sigma: float | None
    residual_df: int | None


def read_toolpak(content: bytes, path: Path, spec: WorkbookSpec) -> RegressionOutput:
    with located(Place(str(path))):
        blocks = [block for _, grid in sheets(content, spec.sheet) for block in _blocks(grid)]
        if not blocks:
            raise InputError(
                "The workbook holds no regression output.",
                'It needs the table headed "Coefficients" and "Standard Error", in English.',
            )
        if (spec.block or 0) > len(blocks) or (spec.block is None and len(blocks) > 1):
            raise InputError(
                f"The workbook holds {len(blocks)} regression output{'s' * (len(blocks) > 1)}.",
                f"Choose one with block: 1 to {len(blocks)}.",
            )
        return blocks[(spec.block or 1) - 1]


def _number(cell: Any) -> float | None:
    return float(cell) if isinstance(cell, int | float) else None


def _blocks(grid: Grid) -> Iterator[RegressionOutput]:
    for top, row in enumerate(grid):
        for left in range(len(row) - 2):
            if row[left + 1] and list(map(folded, row[left + 1 : left + 3])) == [
                "coefficients",
                "standard error",
            ]:
                yield _summary(grid, top, left)


def _summary(grid: Grid, top: int, left: int) -> RegressionOutput:
    above = {folded(row[left]): _number(row[left + 1]) for row in grid[max(0, top - 16) : top]}
    coefficients = []
    for row in grid[top + 1 :]:
        estimate = _number(row[left + 1])
        if not cell_text(row[left]) or estimate is None:
            break
        coefficients.append((cell_text(row[left]), estimate, _number(row[left + 2]) or None))
    n, df = (int(above.get(label) or 0) or None for label in ("observations", "residual"))
    return RegressionOutput(coefficients, n, above.get("r square"), above.get("standard error"), df)
