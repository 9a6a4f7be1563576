"""Getting Life and action dice back: rest, first aid, Second Wind and a new session."""

from typing import Final

from target20.dice.base import Dice
from target20.errors import Illegal
from target20.model.events import Part
from target20.model.modern.character import ModernCharacter
from target20.rules import tell
from target20.rules.clock import DAY, HOUR, MINUTE, ROUND
from target20.rules.modern.attributes import life_of, most_action_dice, most_life, stat_of
from target20.rules.modern.luck import Luck
from target20.rules.modern.ruleset import ModernRules
from target20.rules.modern.talents import SECOND_WIND, STAMINA

NIGHT: Final = 8 * HOUR
SHORT_REST: Final = HOUR
COMING_ROUND: Final = 10 * MINUTE  # for someone who is out with Life left
FIRST_AID: Final = "first aid"


def first_aid_roll(medic: str, patient: str, dice: Dice) -> int:
    amount = dice.die(6, FIRST_AID, medic)
    if dice.telling:
        tell.roll(dice, "modern.first_aid", medic, {"patient": patient}, amount)
    return amount


def second_wind_roll(luck: Luck, con: int, dice: Dice) -> int:
    luck.pay(SECOND_WIND, dice)
    amount = max(0, dice.die(6, SECOND_WIND, luck.owner) + con)
    if dice.telling:
        tell.roll(dice, "modern.second_wind", luck.owner, {}, amount, [Part("CON", con)])
    return amount


def no_aid_for(name: str, gone: bool, aided: bool) -> Illegal:
    if gone:
        return Illegal(f"{name} is beyond the reach of first aid.")
    if aided:
        return Illegal(f"{name} has had first aid since the last fight began.")
    return Illegal(f"{name} is not hurt.")


def first_aid(
    medic: ModernCharacter, patient: ModernCharacter, rules: ModernRules, dice: Dice
) -> None:
    """Outside a fight. It always stops someone dying, and restores Life once a fight."""
    must_be_up(medic)
    hurt = patient.damage > 0 or patient.status == "down"
    if patient.status == "dead" or not (patient.dying or (hurt and not patient.aided)):
        raise no_aid_for(patient.name, patient.status == "dead", patient.aided)
    if patient.dying:
        patient.dying = 0
        tell.note(dice, "modern.stable", patient.name, {"medic": medic.name})
    if not patient.aided:
        patient.aided = True
        heal(
            patient, first_aid_roll(medic.name, patient.name, dice), "modern.life", [], rules, dice
        )


def must_be_up(character: ModernCharacter) -> None:
    if character.status in ("down", "dead"):
        raise Illegal(f"{character.name} is {character.status}.")


def heal(
    character: ModernCharacter,
    amount: int,
    what: str,
    parts: list[Part],
    rules: ModernRules,
    dice: Dice,
) -> None:
    before = life_of(character, rules)
    character.damage = max(0, most_life(character, rules) - before - amount)
    if life_of(character, rules) != before:
        tell.change(dice, what, character.name, {}, before, life_of(character, rules), parts)
    _come_round(character, rules, dice)


def pass_time(
    character: ModernCharacter, seconds: int, resting: bool, rules: ModernRules, dice: Dice
) -> None:
    if character.status == "up":
        character.dying = 0
    if character.dying:
        character.dying = max(0, character.dying - seconds // ROUND)
        if not character.dying:
            character.status = "dead"
            tell.note(dice, "modern.dies", character.name)
        return
    nights = _nights(character, seconds, resting)
    if nights and character.damage:
        con = stat_of(character, "CON")
        parts = [Part("level", character.level * nights), Part("CON", con * nights)]
        heal(character, max(1, character.level + con) * nights, "modern.rest", parts, rules, dice)
    elif max(seconds, character.rested) >= COMING_ROUND:
        _come_round(character, rules, dice)
    if character.damage == 0 and character.status != "down":
        character.rested = 0


def _nights(character: ModernCharacter, seconds: int, resting: bool) -> int:
    """Unbroken rest holds one night in each day, and so does each whole day on the move."""
    if not resting:
        character.rested = 0
        return seconds // DAY
    head_start = DAY - (SHORT_REST if STAMINA in character.talents else NIGHT)
    before = (character.rested + head_start) // DAY
    character.rested += seconds
    return (character.rested + head_start) // DAY - before


def _come_round(character: ModernCharacter, rules: ModernRules, dice: Dice) -> None:
    if character.status == "down" and life_of(character, rules) > 0:
        character.status = "up"
        tell.note(dice, "modern.comes_round", character.name)


def start_session(hero: ModernCharacter, dice: Dice) -> None:
    full = most_action_dice(hero)
    if hero.action_dice < full:
        tell.change(dice, "modern.refill", hero.name, {}, hero.action_dice, full)
        hero.action_dice = full
    hero.plan_dice = 0
    hero.planned = False
    hero.tried = []
