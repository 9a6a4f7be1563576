"""Ending a game session."""

from typing import Annotated

from target20.campaign.action import Action, about
from target20.campaign.actions.session.attendance import open_session
from target20.campaign.catalogue import action_type
from target20.campaign.fields import build
from target20.campaign.table import Table
from target20.dice.tape import Tape
from target20.model import codec
from target20.model.campaign import Session
from target20.rules import tell

Xp = Annotated[int, about("XP for each hero.", ge=1, le=100_000)]
Improvements = Annotated[
    int, about("Improvement rolls for each, paid as XP.", flag="rolls", ge=1, le=1000)
]
HeroPoints = Annotated[int, about("Hero points for each.", ge=1, le=100)]


class EndSession(Action):
    """End the game session, and show its recap. In a game with XP, reward those present."""

    command = "session end"
    example = "\n--rolls 3 --hero-points 2"

    xp: Xp | None = None
    improvements: Improvements | None = None
    hero_points: HeroPoints | None = None

    def apply(self, table: Table, dice: Tape) -> Session:
        session = open_session(table)
        if rewards := codec.plain(self):
            build(action_type("xp award", table.game.name), rewards).apply(table, dice)
        session.open = False
        tell.note(dice, "campaign.session_ends", "", {"number": session.number})
        return session
