"""Dice that roll."""

from random import Random

from target20.dice.base import Dice


class RandomDice(Dice):
    def __init__(self, seed: int | None = None, telling: bool = False) -> None:
        super().__init__(telling)
        self._random = Random(seed)

    def face(self, sides: int, purpose: str, owner: str) -> int:
        return self._random.randrange(sides) + 1
