"""Finding an action by its command."""

from functools import cache

from target20 import discovery
from target20.campaign import actions
from target20.campaign.action import Action
from target20.campaign.games import GAMES
from target20.errors import Illegal
from target20.names import find


def other_games(game: str) -> tuple[str, ...]:
    return tuple(other for other in GAMES if other != game)


@cache
def actions_under(word: str, game: str) -> dict[str, type[Action]]:
    """The game's actions whose command starts with this word."""
    return {
        kind.command: kind
        for module in discovery.load(actions, word, skip=other_games(game))
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Action)
        if kind.command.partition(" ")[0] == word and kind.game in ("", game)
    }


def all_actions(game: str) -> dict[str, type[Action]]:
    return {
        command: kind
        for word in discovery.words(actions)
        for command, kind in actions_under(word, game).items()
    }


def action_type(command: str, game: str) -> type[Action]:
    word = command.partition(" ")[0]
    if kind := actions_under(word, game).get(command):
        return kind
    for other in other_games(game):
        if command in actions_under(word, other):
            raise Illegal(f"`{command}` belongs to the {other} game, and this one is {game}.")
    return find(command, all_actions(game), "action")
