"""How large an expression may be."""

from typing import Final

LENGTH: Final = 500  # characters, with the comment
NESTING: Final = 20
DIGITS: Final = 9
MODIFIERS: Final = 10  # on one pool
SIDES: Final = 1_000_000
DICE: Final = 10_000  # in one expression, with the average number of explosions and re-rolls
TIMES: Final = 1_000  # repeats of one expression, whose dice all count towards DICE
THROWN: Final = 200_000  # in one roll, however the dice explode
TOTAL: Final = 10**15  # so that a total is exact in JSON and in a spreadsheet

WORK: Final = 60_000_000  # steps towards exact odds; a step is about one sum of small numbers
BITS: Final = 13_000  # in the denominator of a chance: some 3,900 digits
TAIL: Final = 1e-15  # the chance of the explosions that the odds of one pool leave out
REST: Final = 1e-12  # and of those that a whole expression leaves out
