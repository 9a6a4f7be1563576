"""Runes, their spells, and what a character knows of them."""

from msgspec import Struct

from target20.model.content import Entry


class Rune(Entry, kw_only=True):
    """Each rune has its own Runecasting skill."""


class RuneSpell(Entry, kw_only=True):
    """A spell cast with runes."""


class RuneLore(Struct, omit_defaults=True):
    spells: dict[str, int] = {}  # the magnitude learnt
    spent: int = 0  # magic points
