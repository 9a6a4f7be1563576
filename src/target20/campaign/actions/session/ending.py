"""Ending a game session."""

from target20.campaign.action import Action
from target20.campaign.actions.session.attendance import open_session
from target20.campaign.table import Table
from target20.dice.tape import Tape
from target20.model.campaign import Session
from target20.rules import tell


class EndSession(Action):
    """End the game session, and show its recap."""

    command = "session end"
    example = ""

    def apply(self, table: Table, dice: Tape) -> Session:
        session = open_session(table)
        session.open = False
        tell.note(dice, "campaign.session_ends", "", {"number": session.number})
        return session
