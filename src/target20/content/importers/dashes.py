"""`Stealth -5%` has a minus sign, but some people part every name from its score that way."""

from target20.content.importers.printed import LOW_PERCENT, Dashes, Item, Printed
from target20.names import either

READINGS: dict[Dashes, str] = {
    "signs": "minus signs. If they only part names from scores, put a space after each",
    "separators": "separators and not as minus signs, because most scores would be "
    f"-{LOW_PERCENT}% or worse",
}


def settle_dashes(items: list[Item]) -> Dashes | None:
    """How a creature's skills or weapons are read, if every score among them has a dash."""
    scores = []
    for armed in (False, True):
        listed = [item.score for item in items if item.score and item.armed == armed]
        if all(score.number < 0 and score.unit == "percent" for score in listed):
            scores += listed
    if not scores:
        return None
    if len(scores) == 1 or 2 * sum(-score.number >= LOW_PERCENT for score in scores) <= len(scores):
        return "signs"
    for score in scores:
        score.number = -score.number
    return "separators"


def dash_remarks(creatures: list[Printed]) -> list[str]:
    return [
        f"{either(names, 'and')}: every score in a list follows a dash. These are read as {words}."
        for reading, words in READINGS.items()
        if (names := [each.name for each in creatures if each.dashes == reading])
    ]
