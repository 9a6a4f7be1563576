"""What adding a pack would do."""

from msgspec.structs import replace

from target20.model.events import AnyEvent


def previewed(events: list[AnyEvent]) -> list[AnyEvent]:
    """The changes, without the opening news of the pack. Nothing is logged, so none is secret."""
    return [replace(event, secret=False) for event in events[1:]]


def intent(pack: str, replaces: bool, changes: bool) -> str:
    verb = "replace the campaign's pack" if replaces else "add the pack"
    return f"This would {verb} {pack}{'' if changes else ', and change no entry'}."
