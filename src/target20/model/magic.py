"""Freeform magic: magicians, spells and sources of power."""

from msgspec import Struct


class Magician(Struct, omit_defaults=True):
    rates: dict[str, int] = {}
