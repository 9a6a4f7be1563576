"""Numbers as spreadsheets format them."""

import re
from decimal import Decimal

from target20.errors import Ambiguous, Malformed

CURRENCY = re.compile(r"^[$£€¥] ?| ?[$£€¥]$")

_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,16})?E[+-][0-9]{1,2}", re.IGNORECASE)
_NUMBER = re.compile(
    r"""(?P<units>[+-]?(?:
        [1-9][0-9]{0,2}(?P<mark>[,.\ '’])[0-9]{3}(?:(?P=mark)[0-9]{3})?
        |[0-9]{1,9}))
    (?:(?!(?P=mark))[.,](?P<decimals>[0-9]{1,16}))?
    (?:\ ?(?:m|metres|meters|sp|ap))?""",
    re.IGNORECASE | re.VERBOSE,
)


def written_out(cell: str) -> str:
    """`1.2E+01` as `12`. Any other cell stays as it is."""
    if not _SCIENTIFIC.fullmatch(cell):
        return cell
    number = Decimal(cell.replace(",", ".")).normalize()
    # Three decimals would pass for a group of thousands.
    return f"{number:.4f}" if number.as_tuple().exponent == -3 else f"{number:f}"


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def whole(cell: str, large: bool = False) -> int:
    """No figure of either game has a fraction. Only a `large` one runs to thousands."""
    found = _NUMBER.fullmatch(cell)
    if not found:
        raise Malformed(f"'{cell}' is not a whole number.")
    units, mark, decimals = found.group("units", "mark", "decimals")
    number = int(units.replace(mark or " ", ""))
    may_be_decimal = mark in (",", ".") and units.count(mark) == 1 and not decimals
    if may_be_decimal and (not large or units.endswith(".000")):
        small = Decimal(number) / 1000
        raise Ambiguous(f"'{cell}' could be {number} or {small}. Write it with no '{mark}'.")
    if int(decimals or 0):
        low = number - units.startswith("-")
        raise Malformed(f"'{cell}' is not a whole number. Write {low} or {low + 1}.")
    return number
