"""Tables as CSV, in which no text can become a spreadsheet formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from fractions import Fraction

Cell = str | int | float | Fraction


def as_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_safe(cell) for cell in row] for row in [header, *rows])
    return out.getvalue()


def _safe(cell: Cell) -> str | int | float:
    if isinstance(cell, Fraction):
        # A spreadsheet would read 1/6 as a date.
        return cell.numerator if cell.denominator == 1 else f"'{cell}"
    if isinstance(cell, str) and (cell.lstrip()[:1] in tuple("=+-@＝＋－＠") or cell[:1] == "\t"):
        return f"'{cell}"
    return cell
