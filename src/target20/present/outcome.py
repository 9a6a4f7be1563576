"""What came of an action, as the JSON that scripts read."""

from typing import Any

from target20.model import codec
from target20.model.events import AnyEvent
from target20.model.log import LogEntry, Outcome
from target20.model.sheet import Sheet
from target20.present.events import sentence
from target20.present.sheet import sheet_json


def as_json(result: object, events: list[AnyEvent]) -> dict[str, Any]:
    keys = sheet_json(result) if isinstance(result, Sheet) else codec.plain(result or {})
    return {**keys, "text": [str(sentence(event)) for event in events], "events": events}


def outcome_json(outcome: Outcome) -> dict[str, Any]:
    told = as_json(outcome.result, outcome.events)
    return {**told, "action": outcome.entry.number, "question": outcome.question}


def entry_json(entry: LogEntry) -> dict[str, Any]:
    shown = ("number", "state", "command", "fields", "by", "at", "clock", "session", "question")
    return as_json({key: getattr(entry, key) for key in shown}, entry.events)
