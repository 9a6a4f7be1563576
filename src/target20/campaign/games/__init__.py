"""The two games, each behind the `Game` interface and imported only when it is played."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from target20.names import match

if TYPE_CHECKING:
    from target20.campaign.games.base import Game

GAMES = ("runic", "modern")


def game_named(name: str) -> Game[Any, Any]:
    name = name if name in GAMES else match(name, GAMES, "game")
    game: Game[Any, Any] = import_module(f"{__name__}.{name}").GAME
    return game
