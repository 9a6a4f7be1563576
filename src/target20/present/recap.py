"""A game session in a few lines, fit to send to the players."""

from collections import Counter

from target20.model.events import Roll
from target20.model.log import LogEntry
from target20.present.events import sentence
from target20.present.text import plain

MILESTONES = frozenset(
    [
        *("campaign.session_starts", "campaign.note", "campaign.note_on", "campaign.time"),
        *("runic.made", "modern.made", "modern.level", "xp.earns", "xp.learns", "xp.rises"),
        *("fight.starts", "fight.won", "fight.stalemate", "fight.nobody_stands"),
        *("combat.dies", "combat.bled_out", "combat.severed", "modern.dies"),
        *("fame.seize", "fame.capture", "fame.rescue", "fame.peace", "fame.receive", "fame.give"),
        *("fame.gains", "fame.title", "fame.ransomed", "fame.released"),
    ]
)


def recap(entries: list[LogEntry]) -> list[str]:
    """The milestones of these entries, without their secrets or their dice."""
    events = [event for entry in entries for event in entry.events if not event.secret]
    lines = [
        plain(sentence(event).headline).strip()
        for event in events
        if event.what in MILESTONES and not isinstance(event, Roll)
    ]
    grades = Counter(event.grade for event in events if isinstance(event, Roll) and event.grade)
    if grades:
        counted = ", ".join(f"{grade} {count}" for grade, count in grades.most_common())
        lines.append(f"Checks rolled: {counted}")
    return lines
