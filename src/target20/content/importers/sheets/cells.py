"""Cells that hold one figure or one choice."""

from collections.abc import Iterable
from typing import Any

from target20.content.importers.sheets.numbers import CURRENCY, whole
from target20.content.importers.sheets.rows import Row
from target20.content.importers.values import at
from target20.names import fold, match

YES = ("yes", "y", "true", "1", "x")
NO = ("no", "n", "false", "0")
LARGE = ("price", "range")


def take_numbers(row: Row, fields: dict[str, str]) -> dict[str, Any]:
    """`fields` has the entry's field for each column. An empty cell gives none."""
    numbers = {}
    for meaning, field in fields.items():
        if meaning in row.cells:
            with at(f"column {row.cells[meaning][0].title}"):
                cell = row.take(meaning)
                figure = CURRENCY.sub("", cell) if meaning == "price" else cell
                numbers[field] = whole(figure, large=meaning in LARGE)
    return numbers


def take_texts(row: Row, *fields: str) -> dict[str, Any]:
    return {field: row.take(field) for field in fields if field in row.cells}


def take_switches(row: Row, *fields: str) -> dict[str, Any]:
    return {
        field: match(row.take(field), [*YES, *NO], f"answer to '{field}'") in YES
        for field in fields
        if field in row.cells
    }


def take_choice(row: Row, field: str, choices: Iterable[str]) -> dict[str, Any]:
    """A word that is none of the choices stays in the row, and so becomes a note."""
    if field in row.cells and fold(row.cells[field][1]) in choices:
        return {field: fold(row.take(field))}
    return {}
