"""Changing the past: one action is altered, and the later ones run again over their own tapes.

Nothing is erased. The old entries are marked as replaced, and an amendment entry winds the
records back, so that one undo restores it all.
"""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from target20.campaign.fields import fields_of
from target20.campaign.running import Run, action_of, by_hand, stamp, still_to_use, tape_for
from target20.campaign.store import STANDING, Store
from target20.campaign.table import Table
from target20.campaign.undoing import reversal
from target20.dice.tape import Tape
from target20.errors import Illegal, Refusal, Stale, TooBig, Unknown, Unusable
from target20.model.events import Note
from target20.model.log import Difference, Edit, LogEntry, Offer, Outcome, Rolling
from target20.names import match

AMENDMENT = "amend"
MOST_RUN_AGAIN = 2000


def amend(
    store: Store, number: int, fields: Mapping[str, Any], dice: list[int] | None, strike: bool
) -> list[Difference]:
    """Strike an action, or change its fields or dice. Returns each action that now differs."""
    entries = store.entries(f"number >= ? AND {STANDING}", number, last=MOST_RUN_AGAIN + 2)
    if len(entries) > MOST_RUN_AGAIN + 1:
        raise TooBig(f"An action can be amended only within {MOST_RUN_AGAIN:,} of the newest.")
    entries = [entry for entry in entries if entry.command != AMENDMENT]
    if not entries or entries[0].number != number:
        raise Unknown(f"The log has no action {number} to amend. `t20 log` shows the numbers.")
    if strike == bool(fields or dice is not None):
        raise Illegal("Either strike the action, or give it new fields or dice.")
    first, *later = entries
    note = Note("campaign.struck" if strike else "campaign.amended", "", {"number": number})
    batch = _wind_back(store, entries, note, "")
    if strike:
        differences = [Difference(number, first.events, [])]
    else:
        differences = [_again(store, _altered(store, first, fields, dice), batch, dice)]
    for entry in later:
        try:
            difference = _again(store, entry, batch)
        except Unusable:
            raise
        except Refusal as refusal:
            difference = Difference(entry.number, entry.events, [], refusal=str(refusal))
        if difference != Difference(entry.number, entry.events, entry.events):
            differences.append(difference)
    return differences


def open_offers(store: Store, hero: str) -> tuple[LogEntry, list[Offer]] | None:
    """The hero's newest rolls that something can still be spent on: nothing has changed since."""
    for entry in reversed(store.entries(STANDING, last=20)):
        if offers := [offer for offer in entry.offers if offer.who == hero]:
            return entry, offers
        if store.edits(entry) or any(mark[1] == hero for mark in entry.tape):
            break
    return None


def spend(store: Store, who: str, on: int | None, player: str, rolling: Rolling) -> Outcome:
    """Take up an offer. `on` counts the hero's offers from 1; the default is the last failure."""
    table = Table(store, player)
    table.must_own(who)
    hero = table.hero(who).name
    found = open_offers(store, hero)
    if found is None:
        raise Stale(f"{hero} has no roll just made that anything can be spent on.")
    entry, offers = found
    if on is not None and not 1 <= on <= len(offers):
        raise Unknown(f"{hero} has {len(offers)} such rolls, so {on} is not one of them.")
    offer = offers[on - 1] if on else ([o for o in offers if failed(entry, o)] or offers)[-1]
    marks = list(entry.tape)
    marks[offer.mark] = (*marks[offer.mark][:3], 1)
    note = Note("campaign.spent", hero, {"purpose": offer.purpose, "number": entry.number})
    batch = _wind_back(store, [entry], note, player)
    if entry.rolling and entry.rolling.ask:
        rolling = replace(rolling, ask=True)
    tape = tape_for(rolling, by_hand(store, entry.by, rolling), marks)
    run = Run(store, action_of(entry, store.game), entry.by, tape)
    run.entry.typed |= entry.typed
    return run.save(still_to_use(rolling, tape), batch)


def failed(entry: LogEntry, offer: Offer) -> bool:
    """Whether the offer follows something that went badly."""
    event = entry.events[offer.event] if 0 <= offer.event < len(entry.events) else None
    return getattr(event, "grade", "") not in ("success", "critical")


def _wind_back(store: Store, entries: list[LogEntry], note: Note, player: str) -> int:
    edits: dict[tuple[str, str], Edit] = {}
    for entry in reversed(entries):
        for edit in reversal(store, entry):
            edits.setdefault((edit.kind, edit.key), edit).after = edit.after
    batch = store.next_number()
    for entry in entries:
        entry.replaced_by = batch
        store.mark(entry, "replaced")
    amendment = LogEntry(command=AMENDMENT, by=player, events=[note], batch=batch)
    stamp(amendment, Table(store))
    store.apply(edits.values())
    store.append(amendment, list(edits.values()))
    return batch


def _altered(
    store: Store, entry: LogEntry, changes: Mapping[str, Any], dice: list[int] | None
) -> LogEntry:
    known = {field.flag: field for field in fields_of(type(action_of(entry, store.game)))}
    fields = dict(entry.fields)
    for key, value in changes.items():
        field = known[match(key, known, f"field of `{entry.command}`")]
        fields[field.name] = field.from_text(value) if isinstance(value, str) else value
    # With new dice, the old choices and offers still stand.
    tape = entry.tape if dice is None else [mark for mark in entry.tape if mark[2] <= 0]
    return replace(entry, fields=fields, tape=tape)


def _again(store: Store, entry: LogEntry, batch: int, dice: list[int] | None = None) -> Difference:
    # Seeded, so that the preview shows the very dice that the amendment will get.
    tape = Tape(dice, replay=entry.tape, seed=(store.revision << 32) + entry.number)
    tape.unattended = entry.question is None
    rolling = entry.rolling or Rolling()
    if entry.question:
        rolling = rolling if dice is None else replace(rolling, dice=dice)
        tape = tape_for(rolling, by_hand(store, entry.by, rolling), entry.tape)
    run = Run(store, action_of(entry, store.game), entry.by, tape)
    run.entry.typed |= entry.typed
    run.entry.at = entry.at
    run.save(still_to_use(rolling, tape), batch)
    new_dice = max(0, len(tape.fresh) - len(dice or []))
    return Difference(entry.number, entry.events, run.entry.events, new_dice, len(tape.unused()))
