"""The defences that are open against a hit, and choosing among them."""

from typing import Final

from target20.dice.base import Dice, Option
from target20.rules.runic.check import Purposes, chance
from target20.rules.runic.fight import conditions as c
from target20.rules.runic.fight.blow import (
    DISARM,
    Blow,
    above,
    hinder,
    least_damage,
    most_damage,
    wield,
)
from target20.rules.runic.fight.field import Field
from target20.rules.runic.fight.fighter import (
    ACROBATICS,
    ASK,
    DEFENCES,
    DODGE,
    NO_DEFENCE,
    PARRY,
    RunicFighter,
)
from target20.rules.runic.fight.kit import NONE, Arm, Knack
from target20.rules.runic.fight.rolls import Bonus, twentieths

PURPOSES: Final = {
    PARRY: Purposes("parry"),
    DODGE: Purposes("dodge"),
    ACROBATICS: Purposes("acrobatic dodge"),
}


class Guard(Bonus):
    """One way to meet a hit. `kind` is PARRY, DODGE or ACROBATICS; a parry has an `arm`."""

    def __init__(
        self, field: Field, fighter: RunicFighter, kind: int, arm: Arm | None, telling: bool
    ) -> None:
        super().__init__(fighter, _knack(fighter, kind, arm), telling)
        self.kind = kind
        self.arm = arm
        flags = fighter.flags | field.scene
        if arm is not None:
            wield(self, arm)
        if not flags:
            return
        hinder(self, flags)
        if flags & c.DEFENDING:
            self.add("defending", 4)
        if flags & c.OVEREXTENDED and kind != ACROBATICS:
            self.add("overextended", -4)
        if flags & c.MOUNTED and kind != PARRY:
            self.add("mounted", -6)
        if flags & c.HEMMED_IN and kind != PARRY:
            self.add("hemmed in", -4)

    def label(self) -> str:
        if self.arm is not None:
            return f"parry with {self.arm.label}"
        return "dodge" if self.kind == DODGE else "dodge with Acrobatics"


def _knack(fighter: RunicFighter, kind: int, arm: Arm | None) -> Knack:
    if arm is not None:
        return arm.knack
    return fighter.kit.dodge if kind == DODGE else fighter.kit.acrobatics


def alert(fighter: RunicFighter) -> bool:
    return not (fighter.helpless() or fighter.surprised)


def guards(field: Field, blow: Blow, telling: bool) -> list[Guard]:
    """Every defence that the defender can make now."""
    defender = blow.defender
    found: list[Guard] = []
    if not alert(defender) or blow.precise == DISARM or defender.kit.traits.reckless:
        return found
    if defender.reactions > 0 or (defender.extra and defender.paired):
        for arm in defender.ready:
            if _parries(arm, blow.arm):
                found.append(Guard(field, defender, PARRY, arm, telling))
    if defender.reactions > 0:
        found.append(Guard(field, defender, DODGE, None, telling))
    if field.tables.allows_acrobatics and _spare_actions(field, defender) > 0:
        found.append(Guard(field, defender, ACROBATICS, None, telling))
    if blow.arm.range == 0 and above(blow.attacker, defender):
        for guard in found:
            guard.add("from below", -4)
    if blow.arm.edge.speed:
        for guard in found:
            guard.add("swift missile", -blow.arm.edge.speed)
    return found


def _parries(arm: Arm, against: Arm) -> bool:
    if arm.range or not arm.ap:
        return False
    if against.range:
        return arm.shield
    return arm.piece != NONE or against.piece == NONE


def _spare_actions(field: Field, fighter: RunicFighter) -> int:
    under_way = 1 if field.order[field.turn] is fighter else 0
    return fighter.actions - fighter.stunned - under_way


def standing_guard(field: Field, blow: Blow, open_to: list[Guard]) -> Guard | None:
    """The standing defence if it is open, and otherwise whichever saves the most damage."""
    standing = blow.defender.defence
    if standing == NO_DEFENCE:
        return None
    best: Guard | None = None
    most = 0
    for guard in open_to:
        worth = _worth(field, blow, guard) + (1_000_000 if guard.kind == standing else 0)
        if worth > most:
            best, most = guard, worth
    return best


def _worth(field: Field, blow: Blow, guard: Guard) -> int:
    """The chance in twentieths, times twice the damage that it would save."""
    odds = twentieths(guard.skill + guard.modifier, field.rules)
    usual = max(1, least_damage(blow.attacker, blow.arm) + most_damage(blow.attacker, blow.arm))
    if guard.arm is not None:
        return odds * min(2 * guard.arm.ap, usual)
    if guard.kind == DODGE:
        return odds * max(1, blow.arm.damage.high - blow.arm.damage.low)
    # It costs an attack, so it is not worth a long shot.
    return odds * usual // 2 if odds >= 10 else 0


def choose_guard(field: Field, blow: Blow, dice: Dice) -> Guard | None:
    defender = blow.defender
    open_to = guards(field, blow, dice.telling)
    usual = standing_guard(field, blow, open_to)
    if not asks(defender, dice) or not open_to:
        return usual
    keyed = keyed_guards(field, blow, open_to)
    options = [
        Option(key, guard.label().capitalize(), chance(guard.skill, guard.modifier, field.rules))
        for key, guard in keyed.items()
    ]
    options.append(Option("none", "Take the blow"))
    tactic = next((key for key, guard in keyed.items() if guard is usual), "none")
    return keyed.get(dice.choose("defence", defender.name, options, tactic))


def keyed_guards(field: Field, blow: Blow, open_to: list[Guard]) -> dict[str, Guard]:
    """By the word that picks each: `parry` is the best one, and `parry dagger` another."""
    keyed: dict[str, Guard] = {}
    labels: set[str] = set()
    for guard in sorted(open_to, key=lambda each: -_worth(field, blow, each)):
        key = DEFENCES[guard.kind]
        if key in keyed and guard.arm is not None:
            key = f"parry {guard.arm.label}"
        if guard.label() not in labels:
            keyed[key] = guard
            labels.add(guard.label())
    return keyed


def asks(fighter: RunicFighter, dice: Dice) -> bool:
    """Whether a person chooses this fighter's reactions."""
    return fighter.defence == ASK and dice.asking and not fighter.by_tactic


def pay_for(guard: Guard) -> None:
    fighter = guard.fighter
    if guard.kind == ACROBATICS:
        fighter.actions -= 1
        fighter.aim = 0
    else:
        react(fighter, guard.kind == PARRY)


def react(fighter: RunicFighter, parrying: bool = False) -> None:
    """Use up a reaction. A second weapon's extra parry goes before the last of them."""
    if parrying and fighter.extra and fighter.paired and fighter.reactions <= 1:
        fighter.extra = False
    else:
        fighter.reactions -= 1
    fighter.aim = 0
    fighter.flags &= ~c.OVEREXTENDED
