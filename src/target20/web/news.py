"""The one line at the foot of a page: what has just happened, or has just been taken back."""

from typing import NamedTuple

from target20.campaign.access import visible
from target20.campaign.table import Table
from target20.campaign.undoing import redoable
from target20.model.events import AnyEvent, Note
from target20.model.log import LogEntry
from target20.present.headlines import leading


class News(NamedTuple):
    key: str  # changes whenever there is something new to read
    remark: str  # such as "Undone"
    event: AnyEvent
    entry: LogEntry | None  # the rest of it, unless it no longer stands


def news_of(table: Table, recent: list[LogEntry], redone: int) -> News | None:
    """`recent` is the end of this person's log, and `redone` the revision of the last redo."""
    newest = next((entry for entry in reversed(recent) if leading(entry)), None)
    undone = redoable(table.store)
    if undone and (newest is None or undone[0].revision >= newest.revision):
        return _taken_back(table, undone[0], "Undone")
    if newest is None:
        return None
    if newest.revision == redone:
        return _standing(newest, "Redone")
    if newest.batch:
        cause = _numbered(table, newest.batch).events[0]
        if cause.what == "campaign.struck":
            return _taken_back(table, _numbered(table, int(cause.facts["number"])), "Struck")
        if cause.what == "campaign.amended" and not newest.question:
            return _standing(visible(table, _numbered(table, newest.batch + 1)), "Amended")
    return _standing(newest, "")


def _standing(entry: LogEntry, remark: str) -> News | None:
    event = leading(entry)
    key = f"{remark} {entry.number} {len(entry.events)}"
    return News(key, remark, event, entry) if event else None


def _taken_back(table: Table, entry: LogEntry, remark: str) -> News | None:
    event = leading(visible(table, entry))
    if event and table.player not in ("", entry.by):
        # It may have been taken back because the players were not meant to see it.
        event = Note("campaign.note", "", {"text": f"action {entry.number}"})
    return News(f"{remark} {entry.number}", remark, event, None) if event else None


def _numbered(table: Table, number: int) -> LogEntry:
    return table.store.entries("number = ?", number)[0]
