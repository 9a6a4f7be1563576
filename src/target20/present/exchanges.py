"""A fight's events as exchanges: each deed with what followed from it."""

from typing import NamedTuple

from target20.model.events import AnyEvent
from target20.model.log import LogEntry
from target20.present.events import phrase
from target20.present.headlines import headline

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
NERVE = ("combat.morale", "modern.morale")
BREAKING = ("fight.fled", "fight.yielded")
FALLS = ("combat.out", "combat.dying", "combat.dies", "modern.out", "modern.dying", "modern.dies")


class Exchange(NamedTuple):
    number: int  # of its action
    place: int  # of the deed among that action's events
    deed: AnyEvent
    sequel: list[AnyEvent]
    heroes: list[str]

    def fells(self, names: list[str]) -> bool:
        return any(event.what in FALLS and event.who in names for event in self.sequel)


def exchanges(entries: list[LogEntry]) -> list[Exchange]:
    """Newest first, back to the start of the fight."""
    found: list[Exchange] = []
    for entry in entries:
        if entry.command.startswith(HOUSEKEEPING):
            continue
        for place, event in enumerate(entry.events):
            if event.what == "fight.starts":
                found.clear()
            if found and found[-1].number == entry.number and _belongs(event, found[-1].deed):
                found[-1].sequel.append(event)
            elif headline(event):
                found.append(Exchange(entry.number, place, event, [], entry.heroes))
    return found[::-1]


def _belongs(event: AnyEvent, deed: AnyEvent) -> bool:
    """A test of nerve opens an exchange of its own, which ends in flight or surrender."""
    if event.what in BREAKING:
        return deed.what in NERVE and deed.who == event.who
    return event.what not in NERVE and follows(event)


def follows(event: AnyEvent) -> bool:
    return event.what in SEQUELS or phrase(event.what).startswith(" ")
