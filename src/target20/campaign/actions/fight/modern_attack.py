"""Attacking in Target 20 Modern."""

from fractions import Fraction
from typing import Annotated, cast

from target20.campaign.access import may_see_numbers
from target20.campaign.action import about
from target20.campaign.fighting import fighter_named, load
from target20.campaign.table import Table
from target20.campaign.turn import Turn
from target20.dice.tape import Tape
from target20.errors import Forbidden, Illegal
from target20.names import find
from target20.rules.modern.fight import attack, choices, ground
from target20.rules.modern.fight.fight import ModernFight
from target20.rules.modern.fight.fighter import ModernFighter
from target20.rules.modern.fight.profile import BLAST, Arm


class Attack(Turn):
    """Attack a foe. A close attack moves up to 10 m first, if it must."""

    command = "fight attack"
    example = '\n"Thug 2" --weapon knife --dice 15,3\n"Thug 1" --odds'
    arguments = ("target",)
    game = "modern"

    target: Annotated[str, about("Whom, if not the likeliest foe.", names="character")] = ""
    weapon: Annotated[str, about("With what, if not the best.", names="weapons")] = ""
    modifier: Annotated[int, about("A change to the circumstance.", ge=-8, le=8)] = 0
    all_out: Annotated[bool, about("Use the talent All Out.")] = False
    also: Annotated[
        list[str],
        about("Who else a blast catches, if the referee says.", names="character", max_length=200),
    ] = []

    def move(self, fight: ModernFight, fighter: ModernFighter, dice: Tape) -> None:
        arm, target = self._aim(fight, fighter)
        if arm.kind != BLAST:
            attack.attack(fight, fighter, arm, target, self.all_out, self.modifier, dice)
        elif not self.also:
            attack.throw(fight, fighter, arm, attack.caught_with(fight, target), dice)
        else:
            others = [fighter_named(fight, name) for name in self.also]
            attack.throw(fight, fighter, arm, list(dict.fromkeys([target, *others])), dice)

    def odds(self, table: Table) -> dict[str, Fraction]:
        from target20.rules.modern.fight.odds import MISS, damage_odds, wound_odds

        fight = cast(ModernFight, load(table))
        fighter = fighter_named(fight, self.who) if self.who else self.mover(fight)
        arm, target = self._aim(fight, fighter)
        damage = damage_odds(fighter, arm, target, self.all_out, self.modifier)
        if may_see_numbers(table, target.name):
            return wound_odds(damage, target)
        missed = damage.get(0, Fraction(0)) if arm.kind != BLAST else Fraction(0)
        return {MISS: missed, "hit": 1 - missed}

    def permit(self, table: Table) -> None:
        if self.also:
            raise Forbidden("Only the referee may say whom a blast catches.")
        super().permit(table)

    def _aim(self, fight: ModernFight, fighter: ModernFighter) -> tuple[Arm, ModernFighter]:
        named = self.target and fighter_named(fight, self.target)
        target = named or choices.foe_for(fight, fighter)
        arms = {arm.name: arm for arm in fighter.profile.arms}
        if self.weapon:
            arm = find(self.weapon, arms, f"weapon of {fighter.name}'s")
        elif best := choices.arm_for(fighter, target):
            arm = best
        else:
            raise ground.out_of_reach(fighter, target)
        attack.must_be_able(fight, fighter, arm, target, self.all_out)
        if self.also and arm.kind != BLAST:
            raise Illegal("--also is for a blast, such as a grenade.")
        return arm, target
