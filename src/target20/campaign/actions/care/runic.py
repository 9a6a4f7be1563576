"""First aid, surgery and healing in Runic d20."""

from typing import Annotated

from target20.campaign.action import Action, about
from target20.campaign.fighting import helper_of, whose_turn
from target20.campaign.games.runic_bodies import bodies, must_live, spot_named, summary
from target20.campaign.table import Table, as_kind
from target20.dice.tape import Tape
from target20.errors import Illegal
from target20.model.runic.character import RunicCharacter
from target20.rules import tell
from target20.rules.fight.fighter import STATUSES, UP
from target20.rules.runic.fight import actions, healing
from target20.rules.runic.fight.fight import RunicFight
from target20.rules.runic.fight.fighter import RunicFighter
from target20.rules.runic.fight.hazards import roll_harm
from target20.rules.runic.fight.kit import NONE, knack_of
from target20.rules.runic.fight.rolls import Bonus
from target20.rules.runic.fight.wounds import bleed
from target20.rules.runic.ruleset import RunicRules

Patient = Annotated[str, about("The patient.", names="character")]
Where = Annotated[str, about("Where, if not the worst place.", max_length=80)]
Makeshift = Annotated[bool, about("With no proper kit, at −4.")]


class FirstAid(Action):
    """Give first aid: stop bleeding, revive, draw a weapon or bandage, whichever is most urgent.

    In a fight it takes 1d4+1 actions.
    """

    command = "care aid"
    example = 'Bo --who Ana\nBo --who Ana --location "left leg"'
    arguments = ("target",)
    game = "runic"
    rolls = True
    players = True

    target: Patient
    who: Annotated[str, about("The healer; in a fight, whoever's turn it is.", names="hero")] = ""
    location: Where = ""
    makeshift: Makeshift = False

    def apply(self, table: Table, dice: Tape) -> dict[str, object]:
        who = helper_of(table, self.target, self.who)
        with bodies(table, dice, who, self.target) as (fight, (healer, patient)):
            must_live(patient)
            bonus = _bonus(healer, "First Aid", patient, self.makeshift, table.rules)
            timed = fight if fight and not fight.over() else None
            if timed:
                _kneel(timed, healer, patient)
            spot = spot_named(patient, self.location)
            helped = healing.first_aid(bonus, patient, spot, table.rules, dice)
            if timed:
                took = dice.die(4, "actions taken", healer.name) + 1
                tell.note(dice, "combat.takes", healer.name, {"actions": took})
                timed.spend(healer, took)
            elif patient.dies_in and not helped:
                bleed(patient, table.rules, dice)
        return {"success": helped}

    def permit(self, table: Table) -> None:
        table.must_own(helper_of(table, self.target, self.who))


def _kneel(fight: RunicFight, healer: RunicFighter, patient: RunicFighter) -> None:
    if healer not in fight.fighters or patient not in fight.fighters:
        raise Illegal("Both must be in the fight. See `t20 fight join`.")
    whose_turn(fight, healer.name)
    actions.must_be_free(healer)
    if gap := healer.distance(patient):
        raise Illegal(f"{patient.name} is {gap} m from {healer.name}, and out of reach.")
    actions.begin(healer)


def _bonus(
    healer: RunicFighter, skill: str, patient: RunicFighter, makeshift: bool, rules: RunicRules
) -> Bonus:
    if healer.status != UP:
        raise Illegal(f"{healer.name} can help nobody, being {STATUSES[healer.status]}.")
    knack = knack_of(as_kind(healer.character, RunicCharacter), skill, rules)
    return healing.aid_bonus(Bonus(healer, knack, True), patient, makeshift)


class Treat(Action):
    """Treat a major wound with the Healing skill, so that it can mend."""

    command = "care treat"
    example = "Bo --who Ana"
    arguments = ("target",)
    game = "runic"
    rolls = True
    players = True

    target: Patient
    who: Annotated[str, about("The healer.", names="hero")]
    location: Where = ""
    makeshift: Makeshift = False

    def apply(self, table: Table, dice: Tape) -> dict[str, object]:
        with bodies(table, dice, self.who, self.target) as (fight, (healer, patient)):
            if fight and not fight.over():
                raise Illegal("That must wait until the fight is over. First aid stops bleeding.")
            bonus = _bonus(healer, "Healing", patient, self.makeshift, table.rules)
            spot = spot_named(patient, self.location)
            helped = healing.treat(bonus, patient, spot, table.rules, dice)
            if patient.dies_in and not helped:
                bleed(patient, table.rules, dice)
        return {"success": helped}


class Heal(Action):
    """Heal as magic does, such as a potion's: it stops bleeding and wakes the fallen."""

    command = "care heal"
    example = 'Bo 1d6\nBo 3 --location "left arm" --rejoin\nBo'
    arguments = ("target", "amount")
    game = "runic"
    rolls = True

    target: Patient
    amount: Annotated[str, about("A number or dice; else every wound.", max_length=100)] = ""
    location: Where = ""
    rejoin: Annotated[bool, about("Rejoin a severed limb too.")] = False

    def apply(self, table: Table, dice: Tape) -> dict[str, object]:
        with bodies(table, dice, self.target) as (_, (patient,)):
            must_live(patient)
            spots = self._spots(patient)
            amount = roll_harm(self.amount, "combat.healing", "", dice) if self.amount else None
            for spot in spots:
                if self.rejoin:
                    healing.rejoin(patient, spot, dice)
                healing.heal(
                    patient, spot, patient.damage[spot] if amount is None else amount, dice
                )
            if amount is None and not self.location:
                healing.wake(patient, dice)
        return summary(patient)

    def _spots(self, patient: RunicFighter) -> list[int]:
        if self.location:
            return [spot_named(patient, self.location)]
        if not self.amount:
            return list(range(len(patient.damage)))
        if (worst := healing.worst_spot(patient)) == NONE:
            raise Illegal(f"{patient.name} is not hurt.")
        return [worst]
