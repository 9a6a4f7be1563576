"""A hero who is still being made."""

from msgspec import Struct

from target20.dice.tape import Mark


class Unmade(Struct, forbid_unknown_fields=True):
    """Only the dice are kept. The choices may change until the hero is finished."""

    name: str
    marks: list[Mark] = []
