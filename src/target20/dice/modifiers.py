"""Reading the modifiers of a pool, such as `kh3` and `!>=9`."""

import re
from collections.abc import Callable
from typing import Final

from target20.dice import limits
from target20.dice.scanner import DIGITS, Scanner
from target20.dice.tree import (
    FAR,
    Clamp,
    Condition,
    Count,
    Explode,
    Keep,
    Modifier,
    Node,
    Number,
    Reroll,
)
from target20.errors import Ambiguous, Illegal, TooBig

_NAME: Final = re.compile(r"k[hl]?|[dp][hl]|d(?=[0-9])|!!?(?:p(?![hl]))?|xo?|e|r[ro]?|min?|max?|cs")
# After a space only a whole word counts: `4d6 kh3`, but not `d20 please` or `d20 max damage`.
_WORD: Final = re.compile(
    r" +(?=(?:"
    r"(?:k[hl]?|[dp][hl]|!|!p|xo?|e)[0-9]*+"
    r"|(?:r[ro]?|min?|max?|cs)(?:-?[0-9]++|(?=\(| *[<>=≥≤]))"
    r")+(?![\w'’.]|-[a-ce-z]))"
)
_TIMES: Final = re.compile(r" *x +([0-9]+|(?=\(|d[0-9]))")


class Modifiers:
    """`bracket` reads an expression in brackets, where a count is written as one."""

    def __init__(self, scanner: Scanner, bracket: Callable[[], Node], start: int) -> None:
        self.scanner = scanner
        self.bracket = bracket
        self.start = start  # of the pool

    def read(self, count: Node, highest: int) -> list[Modifier]:
        """All the modifiers of `count` dice whose best face is `highest`."""
        scanner = self.scanner
        modifiers: list[Modifier] = []
        while True:
            if times := _TIMES.match(scanner.text, scanner.at):
                raise self._times_or_explode(scanner.ahead(), times[1] or "N", times[1] or "N")
            if word := _WORD.match(scanner.text, scanner.at):
                scanner.at = word.end()
            name = _NAME.match(scanner.text, scanner.at)
            if name is None:
                return modifiers
            if modifiers and isinstance(modifiers[-1], Count):
                raise scanner.error("Counting with cs must be the last modifier", scanner.at)
            if len(modifiers) == limits.MODIFIERS:
                fault = f"A pool may have {limits.MODIFIERS} modifiers at most"
                raise scanner.error(fault, scanner.at, TooBig)
            scanner.at = name.end()
            modifiers.append(self._modifier(name[0], name.start(), count, highest))

    def _modifier(self, name: str, at: int, count: Node, highest: int) -> Modifier:
        if name[0] in "kdp":
            return self._keep(name, at, count)
        if name[0] in "!xe":
            when = self._condition()
            if name == "x" and when is not None and highest < when.low == when.high:
                raise self._times_or_explode(at, str(when.low), str(highest))
            return Explode(when, name == "xo", "!!" in name, int("p" in name))
        if name[0] == "m":
            bound = self._constant()
            return Clamp(bound, FAR) if name[1] == "i" else Clamp(-FAR, bound)
        when = self._condition()
        if name == "r":
            test = self.scanner.typed[at + 1 : self.scanner.at] or "1"
            fault = f"Write ro{test} to roll again once, or rr{test} to roll until it stops"
            raise self.scanner.error(fault, at, Ambiguous)
        if when is None:
            raise self.scanner.expected(f"a number or a comparison after {name}")
        return Count(when) if name == "cs" else Reroll(when, name == "ro")

    def _keep(self, name: str, at: int, dice: Node) -> Keep:
        count = self._argument() or Number(1)
        if count.low < 0:
            raise self.scanner.error("The number of dice cannot be below 0", at, Illegal)
        if name == "d" and count.low >= dice.high:
            pool = self.scanner.typed[self.start : at]
            fault = f"This drops every die. To roll that many d{count.low}: ({pool})d{count.low}"
            raise self.scanner.error(fault, at, Ambiguous)
        return Keep(name[0] == "k", name == "k" or name[-1] == "h", count)

    def _argument(self) -> Node | None:
        character = self.scanner.text[self.scanner.at]
        if character in DIGITS:
            return Number(self.scanner.number())
        return self.bracket() if character == "(" else None

    def _condition(self) -> Condition | None:
        scanner = self.scanner
        if comparison := scanner.comparison():
            scanner.at = scanner.ahead()
            return Condition(comparison, self._constant())
        if scanner.text[scanner.at] in DIGITS + "(":
            return Condition("=", self._constant())
        return None

    def _constant(self) -> int:
        at = self.scanner.at
        sign = -1 if self.scanner.take("-") else 1
        argument = self._argument()
        if argument is None:
            raise self.scanner.expected("a number")
        if not isinstance(argument, Number):
            raise self.scanner.error("This must be a number, without dice", at)
        return sign * argument.low

    def _times_or_explode(self, at: int, number: str, face: str) -> Exception:
        pool = self.scanner.typed[self.start : at].strip()
        fault = f"Write {pool}*{number} to multiply, or {pool}x{face} to explode on a {face}"
        return self.scanner.error(fault, at, Ambiguous)
