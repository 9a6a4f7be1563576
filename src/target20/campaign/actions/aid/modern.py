"""First aid in Target 20 Modern."""

from typing import Annotated

from target20.campaign.action import Action, about
from target20.campaign.games.modern_team import character, in_battle
from target20.campaign.table import Table
from target20.dice.tape import Tape
from target20.errors import Illegal
from target20.rules.modern.attributes import life_of
from target20.rules.modern.recovery import first_aid


class FirstAid(Action):
    """Give first aid outside a fight. It stops someone dying, and restores 1d6 once a fight."""

    command = "aid"
    example = "Ana Bo\nAna"
    arguments = ("who", "target")
    game = "modern"
    rolls = True
    players = True

    who: Annotated[str, about("Who gives it.", names="character")]
    target: Annotated[str, about("The patient, if not themselves.", names="character")] = ""

    def apply(self, table: Table, dice: Tape) -> dict[str, object]:
        medic, patient = character(table, self.who), character(table, self.target or self.who)
        if in_battle(table, medic.name) or in_battle(table, patient.name):
            raise Illegal("In a fight, first aid takes a turn: `t20 fight aid`.")
        first_aid(medic, patient, table.rules, dice)
        return {"name": patient.name, "life": life_of(patient, table.rules)}
