"""Stepping back and forth through the log."""

from collections.abc import Callable

from msgspec.structs import replace

from target20.cli.call import Call
from target20.errors import Illegal
from target20.model.log import LogEntry
from target20.present.log import entry_lines
from target20.present.outcome import entry_json
from target20.present.text import heading


def step(call: Call, move: Callable[[], list[LogEntry]], count: int, word: str) -> None:
    entries: list[LogEntry] = []
    with call.campaign.store.writing():
        for made in range(count):
            try:
                entries += move()
            except Illegal:
                if not made:
                    raise
                raise Illegal(f"Only {made} can be {word}, not {count}.") from None
    lines = [line for entry in entries for line in entry_lines(replace(entry, state="done"))]
    call.show({word: list(map(entry_json, entries))}, [heading(f"{word.title()}:"), *lines])
