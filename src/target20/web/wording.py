"""Refusals and help are written for the terminal. Here they are put in a page's words."""

import re

from target20.model.house import HouseRules

# Where a page's name for something is not that of its command or flag.
_ON_A_PAGE = {
    "care aid": "First aid",
    "care heal": "Heal",
    "care treat": "Treat a wound",
    "fame home": "Bring it home",
    "hero new": "Make a hero",
    "fight settle": "Settle the fight",
    "fight end": "Close it with no fame",
    "fight join": "Add fighters",
    "fight start": "Start a fight",
    "log": "The log",
    "new": "Campaigns",
    "pack export": "Start a pack",
    "simulate": "Simulator",
    "as": "Call it",
}
_EXAMPLE = re.compile(r'as in `t20 [a-z ]+("[^`]+")`')
_COMMAND = re.compile(r"`t20 ([a-z]+(?: [a-z]+)*)([^`]*)`")
_FLAG = re.compile(r"(?<![^\s(])--([a-z][a-z\d-]*)(?: [A-Z]{3,}\b)?")
_POINTER = re.compile(r"(?: \(column \d+\))?[:.]?\n  (.*)\n  ( *)\^+")
_MIXED_NUMBER = re.compile(r"(?<=\d) (?=\d+/\d)")
_HOUSE_RULE = re.compile(rf"^({'|'.join(HouseRules.__struct_encode_fields__)})(?= cannot| has no)")


def label(name: str) -> str:
    """`hit-points` as "Hit points"."""
    spaced = re.sub(r"(?<=\w)-(?=\w)", " ", name).replace("-", "−")
    text = re.sub(r"\bxp\b", "XP", spaced)
    return text[:1].upper() + text[1:]


def unbroken(text: str) -> str:
    """A line never ends in the middle of `10 2/3`."""
    return _MIXED_NUMBER.sub("\N{NO-BREAK SPACE}", text)


def plain(told: object) -> str:
    """A command becomes the name of its page or button, and a flag that of its field."""
    text = str(told)
    if _POINTER.search(text):
        return _POINTER.sub(_pointed_at, text)  # the rest may quote what was typed
    text = _HOUSE_RULE.sub(lambda found: _quoted(found[1]), text)
    text = _EXAMPLE.sub(lambda found: "as in " + found[1].replace('" "', '" and "'), text)
    text = text.replace("with `t20 answer`", "at the foot of the page")
    text = _COMMAND.sub(_command, text)
    return _FLAG.sub(lambda found: _quoted(found[1]), text).replace("`", "")


def named(name: str) -> str:
    """What the pages call a command or a flag."""
    return _ON_A_PAGE.get(name) or label(name)


def _pointed_at(found: re.Match[str]) -> str:
    """A caret lines up only in a terminal."""
    typed, rest = found[1], found[1][len(found[2]) :].strip()
    return f", at “{rest}”." if rest else f", at the end of “{typed}”."


def _command(found: re.Match[str]) -> str:
    return " with ".join(map(_quoted, [found[1], *_FLAG.findall(found[2])]))


def _quoted(name: str) -> str:
    return f"“{named(name)}”"
