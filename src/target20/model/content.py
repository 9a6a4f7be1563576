"""What every pack holds, whatever its game."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

Provenance = Literal["source", "sibling", "reconstructed", "ours", "custom"]


class Entry(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """One thing in a pack. Its name is also its key, and so its stable id."""

    name: str
    source: Provenance = "custom"
    about: str = ""


class Good(Entry, kw_only=True):
    """A kind of wealth. `worth` is the fame for seizing one."""

    worth: Fraction
    plural: str = ""
    aliases: list[str] = []


class Content(Struct, kw_only=True, forbid_unknown_fields=True):
    """All the packs of a game, merged. Every field maps the names of entries to the entries."""

    goods: dict[str, Good] = {}
