"""The lesser spells that a failed working would carry.

Twenty terms have millions of them. So a table gives the least change with which the terms from
each place on can make each complexity, and a best-first search reads off only the nearest.
"""

from heapq import heappop, heappush
from typing import Final

from target20.model.magic import Adjuration, Lesser, Name, Spell
from target20.rules.magic.complexity import EXTENT, NAMING, complexity, cost
from target20.rules.magic.terms import SELF

MOST_OFFERED: Final = 8

# How far each change takes a spell from what was meant.
NARROWED: Final = 1
DROPPED: Final = 2
REPLACED: Final = 3


class _Choice:
    """One thing that may become of a term. With no `term`, it is dropped."""

    def __init__(self, term: Name | Adjuration | None, distance: int) -> None:
        self.term = term
        self.cost = 0 if term is None else cost(term)
        self.distance = distance


class _Search:
    """The names come first. `owing` says that no term of the present sort has been kept yet."""

    def __init__(self, spell: Spell, total: int) -> None:
        terms: list[Name | Adjuration] = [*spell.names, *spell.adjurations]
        self.choices = [_choices(term) for term in terms]
        if all(name.kind != "self" for name in spell.names):
            self.choices[len(spell.names) - 1].append(_Choice(SELF, REPLACED))
        self.last_of_sort = (len(spell.names) - 1, len(terms) - 1)
        self.least: dict[tuple[int, bool], dict[int, int]] = {(len(terms), True): {0: 0}}
        for place in reversed(range(len(terms))):
            for owing in (False, True):
                self.least[place, owing] = self._least_from(place, owing, total)

    def _moves(self, place: int, owing: bool) -> list[tuple[int, _Choice, bool]]:
        """The choices that are open, each with its number and what is owed after it.

        A spell turns on its magician only when it has no other name left.
        """
        last = place in self.last_of_sort
        return [
            (number, choice, last or (owing and choice.term is None))
            for number, choice in enumerate(self.choices[place])
            if not (last and owing and choice.term is None) and (owing or choice.term is not SELF)
        ]

    def _least_from(self, place: int, owing: bool, total: int) -> dict[int, int]:
        least: dict[int, int] = {}
        for _, choice, owing_next in self._moves(place, owing):
            for rest, distance in self.least[place + 1, owing_next].items():
                whole, far = rest + choice.cost, distance + choice.distance
                if whole < total and far < least.get(whole, far + 1):
                    least[whole] = far
        return least

    def nearest(self, wanted: int, most: int) -> list[Spell]:
        """The least changed spells of just this complexity."""
        found: list[Spell] = []
        # The best that a path can end at, the path, its distance so far, what is left, `owing`.
        paths: list[tuple[int, list[int], int, int, bool]] = [(0, [], 0, wanted, True)]
        while paths and len(found) < most:
            _, path, distance, left, owing = heappop(paths)
            place = len(path)
            if place == len(self.choices):
                found.append(self._spell(path))
                continue
            for number, choice, owing_next in self._moves(place, owing):
                ahead = self.least[place + 1, owing_next].get(left - choice.cost)
                if ahead is not None:
                    far, rest = distance + choice.distance, left - choice.cost
                    heappush(paths, (far + ahead, [*path, number], far, rest, owing_next))
        return found

    def _spell(self, path: list[int]) -> Spell:
        terms = [self.choices[place][number].term for place, number in enumerate(path)]
        names = [term for term in terms if isinstance(term, Name)]
        return Spell(names, [term for term in terms if isinstance(term, Adjuration)])


def _choices(term: Name | Adjuration) -> list[_Choice]:
    choices = [_Choice(term, 0), _Choice(None, DROPPED)]
    if isinstance(term, Name):
        choices += [choice for choice in _other_names(term) if choice.cost < cost(term)]
    return choices


def _other_names(name: Name) -> list[_Choice]:
    """Fewer of the same, or something of another kind that is named in the same way."""
    choices = []
    for extent, extra in EXTENT.items():
        narrowed = EXTENT[name.extent] - extra
        for kind in NAMING[name.way]:
            if kind == "self" or narrowed < 0:
                continue
            same = kind == name.kind
            text = name.text if same else f"something other than {name.text}"
            distance = narrowed * NARROWED + (0 if same else REPLACED)
            choices.append(_Choice(Name(text, kind, name.way, extent), distance))
    return choices


def lesser_spells(spell: Spell, total: int, most: int = MOST_OFFERED) -> list[Lesser]:
    """The nearest spells that `total` beats: the most complex first, then the least changed."""
    search = _Search(spell, min(total, complexity(spell)))
    found: list[Lesser] = []
    for wanted in sorted(search.least[0, True], reverse=True):
        found += [Lesser(each, wanted) for each in search.nearest(wanted, most - len(found))]
    return found
