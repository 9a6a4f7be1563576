"""How hard a spell is: the magician's rate in each adjuration, and the cost of each name."""

from collections.abc import Iterable, Sequence
from typing import Final

from target20.errors import Illegal, TooBig
from target20.model.events import Part
from target20.model.magic import Adjuration, Extent, Hint, Kind, Name, Spell, Way
from target20.names import fold
from target20.rules.magic.terms import read_name, read_rate

MOST_TERMS: Final = 60

NAMING: Final[dict[Way, dict[Kind, int]]] = {
    "true": {"self": 0, "spirit": 1, "person": 2, "living": 3, "thing": 4},
    "present": {"self": 0, "spirit": 1, "person": 4, "living": 3, "thing": 2},
}
EXTENT: Final[dict[Extent, int]] = {"one": 0, "mass": 1, "excluding": 2}


def spell_of(names: list[Name], adjurations: list[Adjuration]) -> Spell:
    if not names or not adjurations:
        raise Illegal("A spell needs at least one name and one adjuration.")
    check_size(len(names) + len(adjurations))
    return Spell(names, adjurations)


def check_size(terms: int) -> None:
    if terms > MOST_TERMS:
        raise TooBig(f"A spell may have {MOST_TERMS} terms at most.")


def quick_spell(rates: Sequence[int | str], names: Sequence[str]) -> Spell:
    """A spell that belongs to no magician, from terms as they are typed."""
    check_size(len(rates) + len(names))
    adjurations = [
        read_rate(str(rate), f"adjuration {number}" if len(rates) > 1 else "adjuration")
        for number, rate in enumerate(rates, 1)
    ]
    return spell_of([read_name(name) for name in names], adjurations)


def cost(term: Name | Adjuration) -> int:
    if isinstance(term, Adjuration):
        return term.rate
    return NAMING[term.way][term.kind] + _extent_cost(term)


def _extent_cost(name: Name) -> int:
    return 0 if name.kind == "self" else EXTENT[name.extent]


def complexity(spell: Spell) -> int:
    return sum(cost(name) for name in spell.names) + sum(cost(each) for each in spell.adjurations)


def itemised(spell: Spell) -> list[Part]:
    """They add up to the complexity."""
    parts = [Part(adjuration.text, adjuration.rate) for adjuration in spell.adjurations]
    for name in spell.names:
        parts.append(Part(name.text, NAMING[name.way][name.kind]))
        if _extent_cost(name):
            origin = "a mass" if name.extent == "mass" else "some left out"
            parts.append(Part(origin, _extent_cost(name)))
    return parts


def hints(spell: Spell, true_names: Iterable[str] = ()) -> list[Hint]:
    """The names that would cost less if they were given the other way."""
    known = {fold(name) for name in true_names}
    found = []
    for name in spell.names:
        other: Way = "present" if name.way == "true" else "true"
        saves = NAMING[name.way][name.kind] - NAMING[other][name.kind]
        if saves > 0:
            found.append(Hint(name.text, other, saves, fold(name.text) in known))
    return found
