"""A fight's events as exchanges: each deed with what followed from it."""

from typing import NamedTuple

from target20.model.events import AnyEvent
from target20.model.log import LogEntry
from target20.present.events import phrase

HOUSEKEEPING = ("player ", "hero defence")
# Events that follow from a deed, besides those whose phrase is indented.
SEQUELS = {
    "magic.draws",
    "magic.power",
    "magic.tapped",
    "modern.initiative",
    "modern.damage",
    "modern.loses",
    "modern.save",
    "modern.remains",
    "modern.out",
    "modern.dying",
    "modern.dies",
}


class Exchange(NamedTuple):
    number: int  # of its action
    place: int  # of the deed among that action's events
    deed: AnyEvent
    sequel: list[AnyEvent]


def exchanges(entries: list[LogEntry]) -> list[Exchange]:
    """Newest first, back to the start of the fight."""
    found: list[Exchange] = []
    for entry in entries:
        if entry.command.startswith(HOUSEKEEPING):
            continue
        for place, event in enumerate(entry.events):
            if event.what == "fight.starts":
                found.clear()
            if found and found[-1].number == entry.number and follows(event):
                found[-1].sequel.append(event)
            else:
                found.append(Exchange(entry.number, place, event, []))
    return found[::-1]


def follows(event: AnyEvent) -> bool:
    return event.what in SEQUELS or phrase(event.what).startswith(" ")
