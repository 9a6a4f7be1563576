"""A game session in a few lines, fit to send to the players."""

from collections import Counter
from collections.abc import Iterator

from target20.model.events import AnyEvent, Change, Roll
from target20.model.log import LogEntry
from target20.present.events import sentence
from target20.present.text import plain

# Told as the log tells them.
MILESTONES = frozenset(
    [
        *("campaign.session_starts", "campaign.note", "campaign.note_on"),
        *("runic.made", "xp.learns", "xp.rises", "modern.learns", "rune.integrated"),
        *("fight.starts", "fight.won", "fight.stalemate", "fight.nobody_stands"),
        *("combat.dies", "combat.bled_out", "combat.severed", "modern.dies"),
        *("fame.title", "fame.ransomed", "fame.released", "magic.fizzles"),
    ]
)
# Told without their arithmetic.
DEEDS = {
    "modern.made": "{who} sets out: {calling}",
    "modern.level": "{who} reaches level {after}",
    "fame.seize": "Seized{why}: {what}",
    "fame.capture": "{what} brought home captive{why}",
    "fame.rescue": "{what} freed{why}",
    "fame.peace": "Peace made{why}: {what}",
    "fame.receive": "Received from {other}{why}: {what}",
    "fame.give": "Given to {other}{why}: {what}",
    "fame.wedding": "Wedding gift from {other}{why}: {what}",
    "magic.lesser": "{who}'s spell takes hold as {spell}",
}
# Told of heroes alone.
PERILS = {
    "combat.out": "{who} goes down",
    "combat.dying": "{who} is bleeding to death",
    "combat.stable": "{who}'s bleeding is stopped",
    "combat.wakes": "{who} comes round",
    "modern.out": "{who} goes down",
    "modern.dying": "{who} is dying",
    "modern.stable": "{medic} saves {who}'s life",
    "modern.healed": "{healer} saves {who}",
    "modern.comes_round": "{who} comes round",
}
SPELLS = {
    "magic.power": ("{who} works {spell}", "{who} fails to work {spell}"),
    "rune.casts": ("{who} casts {spell}{on}", "{who} fails to cast {spell}{on}"),
}


def recap(entries: list[LogEntry]) -> list[str]:
    """The story of these entries, without their secrets or their dice, and then the rewards."""
    lines: list[str] = []
    for entry in entries:
        for line in _story(entry):
            if line not in lines[-1:]:
                lines.append(line)
    return lines + _rewards([e for entry in entries for e in entry.events if not e.secret])


def _story(entry: LogEntry) -> Iterator[str]:
    spell: str | int = ""  # a freeform spell is named before its power is rolled
    for event in entry.events:
        spell = event.facts.get("spell", spell)
        if event.secret:
            continue
        if event.what in MILESTONES:
            yield plain(sentence(event).headline).strip()
        elif wording := _wording(event, event.who in entry.heroes):
            after = event.after if isinstance(event, Change) else ""
            yield wording.format_map(
                {"who": event.who, "spell": spell, "after": after, **event.facts}
            )


def _wording(event: AnyEvent, hero: bool) -> str:
    if event.what in SPELLS and isinstance(event, Roll):
        worked, failed = SPELLS[event.what]
        return worked if event.grade in ("success", "critical") else failed
    return DEEDS.get(event.what) or (PERILS.get(event.what, "") if hero else "")


def _rewards(events: list[AnyEvent]) -> list[str]:
    fame: Counter[str] = Counter()
    xp: Counter[str] = Counter()
    for event in events:
        if event.what == "fame.gains" and isinstance(event, Change):
            fame[event.who] += int(event.after or 0) - int(event.before or 0)
        elif event.what in ("xp.earns", "xp.catches_up"):
            xp[event.who] += int(event.facts["xp"])
    return [
        f"{title}: {', '.join(f'{who} {gain:,}' for who, gain in (+gains).most_common())}"
        for title, gains in (("Fame won", fame), ("XP earned", xp))
        if +gains
    ]
