"""A body's locations as shapes, on a canvas 240 wide whose middle is at x = 0."""

from collections.abc import Iterable
from typing import NamedTuple


class Shape(NamedTuple):
    """A limb's `path` is drawn on our right, and is `mirrored` to go on our left."""

    name: str
    path: str
    x: float  # where its number goes
    y: float
    mirrored: bool = False


class Figure(NamedTuple):
    height: int
    shapes: list[Shape]  # those at the back first


_SHOULDERS = "M-13 62Q0 68 13 62L33 68Q30 86 34 100L28 136"
_HIPS = "Q31 160 33 174L6 196H-6L-33 174Q-31 160 -28 {}"
_FLANK = "L-34 100Q-30 86 -33 68Z"
HUMANOID = {
    "wing": ("M30 62Q62 8 116 6Q112 34 116 58Q100 58 96 78Q82 72 72 90Z", 88, 40),
    "leg": (
        "M34 179Q41 212 36 248Q41 274 31 318L45 332Q47 339 39 339H17Q13 338 15 318"
        "Q9 280 13 250Q5 226 5 201Z",
        23,
        228,
    ),
    "arm": (
        "M37 69Q54 71 57 92L66 132Q76 152 80 184Q90 194 87 206Q82 218 73 211Q68 200 69 187"
        "Q56 164 50 140L38 102Q34 86 37 69Z",
        58,
        132,
    ),
    "abdomen": (f"M-28 140Q0 134 28 140{_HIPS.format(140)}Z", 0, 164),
    "chest": (f"{_SHOULDERS}Q0 130 -28 136{_FLANK}", 0, 100),
    "core": (f"{_SHOULDERS}{_HIPS.format(136)}{_FLANK}", 0, 122),
    "head": (
        "M0 4C14 4 20 14 20 28C20 39 15 47 10 51L11 59Q0 64 -11 59L-10 51"
        "C-15 47 -20 39 -20 28C-20 14 -14 4 0 4Z",
        0,
        29,
    ),
}
HUMANOID_HEIGHT = 344
HEART = (
    "M0 150C-40 118 -78 92 -78 52C-78 24 -58 8 -38 8C-20 8 -6 18 0 34"
    "C6 18 20 8 38 8C58 8 78 24 78 52C78 92 40 118 0 150Z"
)

SIDES = ("left ", "right ")
# Words in the names of limbs, from the head to the tail.
LIMB_ORDER = (
    "arm",
    "fore",
    "front",
    "first",
    "wing",
    "second",
    "middle",
    "third",
    "hind",
    "fourth",
)
HEAD, SEGMENT, TAIL, LIMB = 56, 66, 84, 44  # lengths along the spine


def figure(locations: Iterable[str]) -> Figure:
    """Something with two arms stands facing us, and any other creature is seen from above."""
    names = list(locations)
    parts = [_part(name) for name in names]
    if "arm" in parts and set(parts) <= set(HUMANOID) and all(map(_is_sided, names)):
        shapes = [
            Shape(name, *drawing, mirrored=_is_right(name))
            for part, drawing in HUMANOID.items()
            for name in names
            if _part(name) == part
        ]
        return Figure(HUMANOID_HEIGHT, shapes)
    return _from_above(names)


def _part(name: str) -> str:
    return name.lower().removeprefix("left ").removeprefix("right ")


def _is_right(name: str) -> bool:
    return name.lower().startswith("right ")


def _is_sided(name: str) -> bool:
    return name.lower().startswith(SIDES) == (_part(name) in ("arm", "leg", "wing"))


def _from_above(names: list[str]) -> Figure:
    """The d20 runs from tail to head, so the spine is the list backwards."""
    limbs = [name for name in names if name.lower().startswith(SIDES)]
    pairs = sorted(dict.fromkeys(map(_part, limbs)), key=_limb_place)
    spine = [name for name in reversed(names) if name not in limbs]
    heads = [name for name in spine if "head" in name.lower()]
    tails = [name for name in spine if "tail" in name.lower() and name not in heads]
    trunk = [name for name in spine if name not in heads + tails]
    top = 4 + HEAD * len(heads)
    length = max(SEGMENT * max(2, len(trunk)), LIMB * len(pairs))
    width = 34 if limbs else 20

    shapes = []
    for name in limbs:
        place = (pairs.index(_part(name)) + 0.5) / len(pairs)
        shapes.append(_limb(name, top + length * place, 120 * (place - 0.5)))
    for index, name in enumerate(tails):
        shapes.append(_tail(name, top + length + TAIL * index))
    for index, name in enumerate(trunk):
        each = length / len(trunk)
        ends = (index == 0, index == len(trunk) - 1)
        shapes.append(_segment(name, top + each * index, each, width, *ends))
    shapes += [_head(name, 4 + HEAD * index) for index, name in enumerate(heads)]
    return Figure(top + length + max(TAIL * len(tails) + 6, 48), shapes)


def _limb_place(part: str) -> int:
    return next((place for place, word in enumerate(LIMB_ORDER) if word in part), len(LIMB_ORDER))


def _limb(name: str, y: float, reach: float) -> Shape:
    """`reach` is how far behind its root the limb ends."""
    knee, foot = y + reach / 4, y + reach
    path = (
        f"M18 {y - 14}L72 {knee - 11}Q80 {knee - 10} 84 {knee - 4}L108 {foot - 6}"
        f"Q116 {foot + 2} 105 {foot + 6}L78 {knee + 11}Q72 {knee + 13} 64 {knee + 11}L18 {y + 14}Z"
    )
    if "wing" in name.lower():
        path = f"M18 {y - 12}Q70 {y - 44} 117 {y - 14}q-16 6 -18 26q-16 -8 -26 12q-24 -14 -55 -8Z"
    return Shape(name, path, 68, knee, not _is_right(name))


def _segment(name: str, top: float, length: float, width: int, first: bool, last: bool) -> Shape:
    """The trunk is round at its two ends, and cut straight between its parts."""
    end, front, back = top + length, 34 if first else 0, 34 if last else 0
    path = (
        f"M0 {top}Q{width} {top} {width} {top + front}V{end - back}Q{width} {end} 0 {end}"
        f"Q{-width} {end} {-width} {end - back}V{top + front}Q{-width} {top} 0 {top}Z"
    )
    return Shape(name, path, 0, top + length / 2)


def _head(name: str, top: float) -> Shape:
    path = f"M0 {top}c12 0 14 14 21 30c6 16 -6 28 -21 28s-27 -12 -21 -28c7 -16 9 -30 21 -30Z"
    return Shape(name, path, 0, top + 34)


def _tail(name: str, top: float) -> Shape:
    path = f"M-15 {top - 14}h30c2 44 -8 66 22 98c-50 -20 -54 -56 -52 -98Z"
    return Shape(name, path, 0, top + 24)
