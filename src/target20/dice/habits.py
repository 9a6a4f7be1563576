"""Spellings from other rollers: those that we take as they are, and what to write for the rest."""

import re
from typing import Final

ADVANTAGE: Final = re.compile(r"(?:with )?(?:(dis)(?:adv(?:antage)?)?|adv(?:antage)?)\0")
LONE_D20: Final = re.compile(r"(?<![0-9)])1?d20(?![0-9]| *[kdp][hl0-9])")

_COMMAND: Final = re.compile(r"^/r(?:oll)?\s+", re.IGNORECASE)
_INLINE: Final = re.compile(r"\[\[(.*?)\]\](?!\])")
_HINTS: Final = [
    (re.compile(r"\{"), "For the better of two rolls, write 2d20kh1, or max(d20+5, d20+3)"),
    (re.compile(r"s[ad]?\b"), "Dice are shown in the order rolled, so leave out the s"),
    (re.compile(r"floor *\("), "Division rounds down already, so write 2d6/2 with no floor"),
    (re.compile(r"(?:ceil|round) *\("), "Division rounds down. To round up, write (2d6+1)/2"),
    (re.compile(r"cf[<>=0-9]"), "Every die is shown, so leave out the fumble range"),
]


def unwrapped(typed: str) -> str:
    """The roll itself, from a chat's `/r d20` or `[[d20]]`."""
    typed = _COMMAND.sub("", typed)
    first = _INLINE.match(typed)
    if first is None:
        return typed
    return str(first[1]).strip() if first.end() == len(typed) else _INLINE.sub(r"(\1)", typed)


def hint(text: str, at: int) -> str:
    """What to write in place of the spelling that starts here, if it is another roller's."""
    for spelling, advice in _HINTS:
        if spelling.match(text, at):
            return advice
    return ""
