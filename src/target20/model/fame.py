"""Fame and what a hero has won."""

from fractions import Fraction

from msgspec import Struct


class Renown(Struct, omit_defaults=True):
    fame: Fraction = Fraction(0)
