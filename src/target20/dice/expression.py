"""An expression that is ready to roll. `notation.parse` makes one."""

from __future__ import annotations

from target20.dice.base import Dice
from target20.dice.evaluate import Evaluation
from target20.dice.tree import Node, Number, Pool, Sum


class _Handful:
    """Dice of one kind that are simply added up."""

    def __init__(self, sign: int, count: int, sides: int) -> None:
        self.sign = sign
        self.count = count
        self.sides = sides


class Expression:
    """`low` and `high` are the least and greatest totals when no die explodes."""

    def __init__(self, text: str, comment: str, root: Node) -> None:
        self.text = text
        self.comment = comment
        self.root = root
        self.low = root.low
        self.high = root.high
        self._bonus = 0
        self._handfuls: list[_Handful] = []
        self._plain = self._gather(1, root)

    def __repr__(self) -> str:
        return f"<Expression {self.text}>"

    def total(self, dice: Dice, purpose: str, owner: str) -> int:
        """Roll it. While the dice are `telling`, those that do not count are marked in `thrown`."""
        if not self._plain:
            return Evaluation(dice, purpose, owner).value(self.root)
        total = self._bonus
        for handful in self._handfuls:
            left = handful.count
            while left:
                total += handful.sign * dice.die(handful.sides, purpose, owner)
                left -= 1
        return total

    def _gather(self, sign: int, node: Node) -> bool:
        """Flatten a plain sum such as `1d8+1d4-1`, which is most rolls. False for anything else."""
        if isinstance(node, Number):
            self._bonus += sign * node.low
            return True
        if isinstance(node, Sum):
            return all(self._gather(sign * inner, term) for inner, term in node.terms)
        if not isinstance(node, Pool) or node.modifiers:
            return False
        self._handfuls.append(_Handful(sign, node.count.low, node.sides.low))
        self._bonus += sign * node.count.low * node.shift
        return isinstance(node.count, Number) and isinstance(node.sides, Number)
