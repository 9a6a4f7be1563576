"""Reading and writing the terms of a spell: `mists:present,thing,mass` and `confound=2`."""

from collections.abc import Iterable, Mapping
from typing import Final

from target20.errors import Malformed, TooBig
from target20.model.magic import Adjuration, Extent, Kind, Name, Spell, Way
from target20.names import fold

LONGEST_TERM: Final = 200
LONGEST_TEXT: Final = 80
BEST_RATE: Final = 1
WORST_RATE: Final = 5

WAYS: Final[dict[str, Way]] = {"true": "true", "present": "present"}
KINDS: Final[dict[str, Kind]] = {
    "self": "self",
    "spirit": "spirit",
    "person": "person",
    "living": "living",
    "thing": "thing",
    "place": "thing",
}
EXTENTS: Final[dict[str, Extent]] = {"mass": "mass", "many": "mass", "excluding": "excluding"}
SELF: Final = Name("self", "self")

_RATES: Final = {str(rate): rate for rate in range(BEST_RATE, WORST_RATE + 1)}
_TAGS: Final = "true or present; self, spirit, person, living or thing; mass or excluding"


def read_name(typed: str, true_names: Mapping[str, Kind] | None = None) -> Name:
    """One of `true_names` needs no tags. Any other name is present unless it says `true`."""
    term = _line(typed)
    colon = term.rfind(":") if ":" in term else len(term)
    text = _words(term, 0, colon, "a name")
    ways: list[Way] = []
    kinds: list[Kind] = []
    extents: list[Extent] = []
    for at, tag in _tags(term, colon + 1):
        if tag in WAYS:
            ways.append(WAYS[tag])
        elif tag in KINDS:
            kinds.append(KINDS[tag])
        elif tag in EXTENTS:
            extents.append(EXTENTS[tag])
        else:
            raise _fault(term, at, f"'{tag}' is not a tag. Use {_TAGS}")
        if len(set(ways)) > 1 or len(set(kinds)) > 1:
            raise _fault(term, at, f"'{tag}' contradicts an earlier tag")

    text = spelling(text, true_names or {}) or text
    known = (true_names or {}).get(text)
    if not kinds and known is None and fold(text) != SELF.text:
        raise _fault(term, len(term), "Say what it is: self, spirit, person, living or thing")
    kind = kinds[0] if kinds else known or "self"
    if kind == "self":
        return Name(text, kind)
    way: Way = "true" if known == kind else "present"
    extent: Extent = "excluding" if "excluding" in extents else "mass" if extents else "one"
    return Name(text, kind, ways[0] if ways else way, extent)


def read_rate(typed: str, unnamed: str = "adjuration") -> Adjuration:
    """`confound=2`, or a bare `2`."""
    term = _line(typed)
    equals = term.rfind("=")
    figure = term[equals + 1 :].strip()
    if figure not in _RATES:
        fault = f"A rate is a whole number from {BEST_RATE} (the best) to {WORST_RATE}"
        raise _fault(term, equals + 1, fault)
    text = unnamed if equals < 0 else _words(term, 0, equals, "an adjuration")
    return Adjuration(text, _RATES[figure])


def read_words(typed: str, what: str) -> str:
    """Free text, such as an adjuration or the title of a spell."""
    term = _line(typed)
    return _words(term, 0, len(term), what)


def spelling(text: str, known: Iterable[str]) -> str:
    """The known form of free text, or "". A prefix will not do: `burn` is not `burnish`."""
    wanted = fold(text)
    return next((each for each in known if fold(each) == wanted), "")


def tags_of(name: Name) -> list[str]:
    if name.kind == "self":
        return [name.kind]
    return [name.way, name.kind, *([] if name.extent == "one" else [name.extent])]


def written(name: Name) -> str:
    """As `read_name` reads it."""
    return f"{name.text}:{','.join(tags_of(name))}"


def spoken(spell: Spell) -> str:
    """`confound + mists (present, thing, mass)`. It gives away no rate."""
    names = [
        name.text if name == SELF else f"{name.text} ({', '.join(tags_of(name))})"
        for name in spell.names
    ]
    return " + ".join([*(adjuration.text for adjuration in spell.adjurations), *names])


def _line(typed: str) -> str:
    if len(typed) > LONGEST_TERM:
        raise TooBig(f"A term may have {LONGEST_TERM} characters at most.")
    term = " ".join(typed.split())
    for at, character in enumerate(term):
        if not character.isprintable():
            raise Malformed(f"A term cannot hold {character!r} (column {at + 1}).")
    return term


def _words(term: str, start: int, stop: int, what: str) -> str:
    text = term[start:stop].strip()
    if not fold(text):
        raise _fault(term, start, f"Expected {what}")
    if len(text) > LONGEST_TEXT:
        raise TooBig(f"The limit for {what} is {LONGEST_TEXT} characters.")
    return text


def _tags(term: str, start: int) -> list[tuple[int, str]]:
    """Each word from `start` on, in lower case, with its place."""
    found = []
    for word in term[start:].replace(",", " ").split(" "):
        if word:
            found.append((start, word.lower()))
        start += len(word) + 1
    return found


def _fault(term: str, at: int, fault: str) -> Malformed:
    return Malformed(f"{fault} (column {at + 1}):\n  {term}\n  {' ' * at}^")
