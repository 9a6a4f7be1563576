"""The packs that come with the program."""

import tomllib
from functools import cache
from importlib.resources import files
from pkgutil import resolve_name
from typing import Any

from target20.model import codec
from target20.model.campaign import Pack
from target20.model.content import Content

BUILT_IN = "built-in"

_CONTENT = {
    "runic": "target20.model.runic.content:RunicContent",
    "modern": "target20.model.modern.content:ModernContent",
}


def content_type(game: str) -> type[Content]:
    kind: type[Content] = resolve_name(_CONTENT[game])
    return kind


@cache
def builtin_pack(game: str) -> Pack:
    entries: dict[str, dict[str, Any]] = {}
    for folder in ("common", game):
        paths = files("target20.content").joinpath("packs").joinpath(folder).iterdir()
        for path in sorted(paths, key=lambda path: path.name):
            for kind, named in tomllib.loads(path.read_text("utf-8")).items():
                entries.setdefault(kind, {}).update(named)
    return Pack(BUILT_IN, entries)


def merge(game: str, packs: list[Pack]) -> Content:
    """The content of all these packs. A later entry replaces an earlier one of the same name."""
    merged: dict[str, dict[str, Any]] = {}
    for pack in sorted(packs, key=lambda pack: pack.order):
        for kind, named in pack.entries.items():
            for name, entry in named.items():
                merged.setdefault(kind, {})[name] = {**entry, "name": name}
    return codec.convert(merged, content_type(game))


@cache
def builtin(game: str) -> Content:
    return merge(game, [builtin_pack(game)])
