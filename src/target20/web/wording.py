"""Refusals and help are written for the terminal. Here they are put in a page's words."""

import re

# Where a page's name for something is not that of its command or flag.
_ON_A_PAGE = {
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
_POINTER = re.compile(r"\n *\^")


def label(name: str) -> str:
    """`hit-points` as "Hit points"."""
    spaced = re.sub(r"(?<=\w)-(?=\w)", " ", name).replace("-", "−")
    text = re.sub(r"\bxp\b", "XP", spaced)
    return text[:1].upper() + text[1:]


def plain(told: object) -> str:
    """A command becomes the name of its page or button, and a flag that of its field."""
    text = str(told)
    if _POINTER.search(text):
        return text  # it quotes what was typed, and points at a column
    text = _EXAMPLE.sub(lambda found: "as in " + found[1].replace('" "', '" and "'), text)
    text = _COMMAND.sub(_command, text)
    return _FLAG.sub(lambda found: _named(found[1]), text).replace("`", "")


def _command(found: re.Match[str]) -> str:
    return " with ".join(map(_named, [found[1], *_FLAG.findall(found[2])]))


def _named(name: str) -> str:
    return f"“{_ON_A_PAGE.get(name) or label(name)}”"
