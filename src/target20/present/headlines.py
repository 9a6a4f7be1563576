"""What is worth saying of an event, and which event stands for a whole action."""

from target20.model.events import AnyEvent, Change, Roll
from target20.model.log import LogEntry
from target20.present.events import sentence
from target20.present.text import Line, Span

# What is still worth telling of a foe whose numbers are hidden.
WITHOUT_NUMBERS = {
    "combat.hit": "{who} is hit in the {location}",
    "combat.healed": "{who}'s {location} heals",
    "magic.spell": "{who} works {spell}",
    "magic.lesser": "{who}'s spell takes hold as {spell}",
    "modern.second_wind": "{who} gets a Second Wind",
}
# News that outweighs whatever led to it, the greatest first.
WEIGHTY = (
    *("fame.title", "fight.won", "fight.stalemate", "fight.nobody_stands"),
    *("combat.bled_out", "combat.dies", "modern.dies", "fight.starts", "campaign.session_ends"),
    *("runic.made", "modern.made", "modern.level", "xp.rises", "fame.gains"),
    *("magic.lesser", "magic.power"),
)
# Rolls that take the place of an earlier one.
CARRIED_ON = ("modern.adds", "modern.again")


def headline(event: AnyEvent) -> Line:
    """Empty if the event says nothing now that its numbers are hidden."""
    if not numberless(event):
        return sentence(event).headline
    wording = WITHOUT_NUMBERS.get(event.what)
    return [Span(wording.format(who=event.who, **event.facts))] if wording else []


def numberless(event: AnyEvent) -> bool:
    if isinstance(event, Roll):
        return event.total is None and not event.grade and not event.dice
    return isinstance(event, Change) and event.after is None and not event.dice


def leading(entry: LogEntry) -> AnyEvent | None:
    """The one event to tell. While an action waits, that is the roll that led to its question."""
    told = [event for event in entry.events if headline(event)]
    graded = [event for event in told if isinstance(event, Roll) and event.grade]
    if entry.question:
        return next(reversed(graded or told), None)
    weighty = [event for what in WEIGHTY for event in told if event.what == what]
    later = [each for each in graded[::-1] if each.what in CARRIED_ON and each.who == graded[0].who]
    return next(iter(weighty or later or graded or told), None)
