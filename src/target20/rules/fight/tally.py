"""Counting what happens in many fights, in memory that does not grow with them."""

from __future__ import annotations

from typing import Final

# The counters of the whole fight come first, then each side's, then each hero's.
DRAWS: Final = 0
STALEMATES: Final = 1
ROUNDS: Final = 2
ATTACKS: Final = 3
_OF_FIGHT: Final = 4

DOWNED: Final = 0
KILLED: Final = 1
MAIMED: Final = 2
BLED: Final = 3
_OF_HERO: Final = 4

WINS: Final = 2
DEATHS: Final = 3  # fights in which the side has one or more
KNOCK_OUTS: Final = 4
LIMBS_LOST: Final = 5
LIMBS_SEVERED: Final = 6
_OF_SIDE: Final = 7


def side_at(side: int) -> int:
    return _OF_FIGHT + side * _OF_SIDE


def hero_at(sides: int, hero: int) -> int:
    return side_at(sides) + hero * _OF_HERO


class Tally:
    """Fights in one batch share their generated heroes, so it is batches that are independent.

    All is in whole numbers, so tallies add up to the same however the work was shared out.
    """

    def __init__(self, counters: int) -> None:
        self.fights = 0
        self.batches = 0
        self.sums = [0] * counters
        self.squares = [0] * counters  # of each batch's count
        self._batch = [0] * counters

    def count(self, counter: int, amount: int = 1) -> None:
        self._batch[counter] += amount

    def close_batch(self, fights: int) -> None:
        self.fights += fights
        self.batches += 1
        for counter, amount in enumerate(self._batch):
            if amount:
                self.sums[counter] += amount
                self.squares[counter] += amount * amount
                self._batch[counter] = 0

    def numbers(self) -> list[int]:
        """All of it, in a form that passes between processes."""
        return [self.fights, self.batches, *self.sums, *self.squares]

    def add(self, numbers: list[int]) -> None:
        self.fights += numbers[0]
        self.batches += numbers[1]
        counters = len(self.sums)
        for counter in range(counters):
            self.sums[counter] += numbers[2 + counter]
            self.squares[counter] += numbers[2 + counters + counter]
