"""Lots of wealth: what they are worth, how they are written, and how they divide."""

from fractions import Fraction
from math import floor
from typing import Final

from msgspec.structs import replace

from target20.model.content import Good
from target20.model.fame import Lot
from target20.names import fold

GOLD: Final = "weight of gold"
SILVER: Final = "weight of silver"
PIECE: Final = "silver piece"
# These go to a purse, as so many silver pieces each.
PIECES: Final = {SILVER: 10, PIECE: 1}


def lot_of(good: Good, count: int) -> Lot:
    return Lot(good.name, good.plural or plural_of(good.name), count, good.worth)


def worth(lots: list[Lot]) -> Fraction:
    return sum([lot.each * lot.count for lot in lots], Fraction(0))


def pieces_in(lot: Lot) -> int:
    """The silver pieces that a lot of coin makes; 0 for anything else."""
    return 0 if lot.price else PIECES.get(lot.name, 0) * lot.count


def kind_of(lot: Lot) -> tuple[str, Fraction]:
    return fold(lot.name), lot.each


def merged(lots: list[Lot]) -> list[Lot]:
    """One lot of each kind. A negative count takes away, and a kind that comes to 0 is left out."""
    kinds: dict[tuple[str, Fraction], Lot] = {}
    for lot in lots:
        kind = kind_of(lot)
        found = kinds.get(kind)
        kinds[kind] = lot if found is None else replace(found, count=found.count + lot.count)
    return [lot for lot in kinds.values() if lot.count]


def count_in(lots: list[Lot], like: Lot) -> int:
    kind = kind_of(like)
    return sum([lot.count for lot in lots if kind_of(lot) == kind])


def without(lots: list[Lot], taken: list[Lot]) -> list[Lot]:
    return merged(lots + [replace(lot, count=-lot.count) for lot in taken])


def in_pieces(lots: list[Lot], goods: dict[str, Good]) -> list[Lot]:
    """The same wealth, with its silver counted as pieces."""
    return merged([lot_of(goods[PIECE], pieces_in(lot)) if pieces_in(lot) else lot for lot in lots])


def divide(lots: list[Lot], ways: int) -> list[list[Lot]]:
    """Parts of as nearly equal worth as whole beasts allow, dealt from the dearest lot down."""
    parts: list[list[Lot]] = [[] for _ in range(ways)]
    had = [Fraction(0)] * ways
    for lot in sorted(lots, key=lambda each: -each.each):
        for place, count in enumerate(_levelling(lot, had)):
            if count:
                parts[place].append(replace(lot, count=count))
                had[place] += lot.each * count
    return parts


def _levelling(lot: Lot, had: list[Fraction]) -> list[int]:
    """How many each would get if the lot went, one at a time, to whoever had least."""
    each = lot.each or Fraction(1)
    ahead = [amount / each for amount in had]
    below = sorted(ahead)
    pool = sum(below, Fraction(lot.count))
    while pool / len(below) < below[-1]:
        pool -= below.pop()
    counts = [max(0, floor(pool / len(below) - lead)) for lead in ahead]
    poorest = sorted(range(len(had)), key=lambda place: ahead[place] + counts[place])
    for place in poorest[: lot.count - sum(counts)]:
        counts[place] += 1
    return counts


def counted(lot: Lot) -> str:
    return f"{lot.count:,} {lot.name if lot.count == 1 else lot.plural}"


def spelt(lots: list[Lot]) -> str:
    """Wealth in words that read back as the same wealth."""
    return listed([_priced(lot) for lot in lots])


def listed(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def exactly(amount: Fraction) -> str:
    """`16`, `8/25` or `10 2/3`."""
    whole, rest = divmod(abs(amount), 1)
    size = f"{whole:,} {rest}" if whole and rest else str(rest) if rest else f"{whole:,}"
    return f"−{size}" if amount < 0 else size


def plural_of(name: str) -> str:
    head, of, rest = name.partition(" of ")
    if head.endswith(("ss", "sh", "ch", "x")):
        head += "es"
    elif head.endswith("y") and head[-2:-1] not in "aeiou":
        head = head[:-1] + "ies"
    elif not head.endswith("s"):
        head += "s"
    return head + of + rest


def singular_of(name: str) -> str:
    head, of, rest = name.partition(" of ")
    if head.endswith(("sses", "shes", "ches", "xes")):
        head = head[:-2]
    elif head.endswith("ies") and len(head) > 4:
        head = head[:-3] + "y"
    elif head.endswith("s") and not head.endswith("ss") and len(head) > 1:
        head = head[:-1]
    return head + of + rest


def _priced(lot: Lot) -> str:
    if not lot.price:
        return counted(lot)
    return f"{counted(lot)} worth {lot.price}{'' if lot.count == 1 else ' each'}"
