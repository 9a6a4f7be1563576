"""Runic fights a second on one core, compiled or not as installed: `python -m benchmarks.duel`."""

from collections.abc import Callable
from time import process_time

from target20.content.builtin import builtin
from target20.dice.random import RandomDice
from target20.model.house import HouseRules
from target20.rules.ruleset import Ruleset
from target20.rules.runic.fight import fight as fight_module
from target20.rules.runic.fight.blow import Blow
from target20.rules.runic.fight.fight import RunicFight
from target20.rules.runic.fight.guard import guards, standing_guard
from target20.rules.runic.fight.mould import Mould
from target20.rules.runic.fight.odds import wound_odds

RULES = Ruleset(HouseRules(), builtin("runic"))
MATCHES = [(1, "Warrior", 1, "Warrior"), (4, "Raider", 4, "Orc"), (4, "Orc", 1, "Troll")]
SECONDS = 1.5


def match(ours: int, kind: str, theirs: int, other: str) -> Callable[[int], RunicFight]:
    """A function that sets up one fight for a seed. Every fighter is rolled anew each time."""
    sides = [
        (side, Mould(RULES.content.creatures[name], RULES), [f"{side} {n}" for n in range(count)])
        for side, name, count in (("first", kind, ours), ("second", other, theirs))
    ]
    dice = RandomDice(0)

    def play(seed: int) -> RunicFight:
        dice.reseed(seed)
        fight = RunicFight(RULES)
        for side, mould, names in sides:
            for name in names:
                fight.add(mould.roll(name, dice), side)
        fight.go_on(dice)
        return fight

    return play


def fights_a_second(play: Callable[[int], RunicFight]) -> tuple[float, float]:
    """And the attacks in each."""
    start, fights, attacks = process_time(), 0, 0
    while process_time() - start < SECONDS:
        attacks += sum(play(fights + each).attacks for each in range(100))
        fights += 100
    return fights / (process_time() - start), attacks / fights


def odds_time() -> float:
    dice, fight = RandomDice(1), RunicFight(RULES)
    for side in ("Warrior", "Champion"):
        fight.add(Mould(RULES.content.creatures[side], RULES).roll(side, dice), side)
    fight.next_round(dice)
    attacker, defender = fight.fighters
    blow = Blow(attacker, defender, attacker.ready[0])
    start = process_time()
    for _ in range(20):
        wound_odds(fight, blow, standing_guard(fight, blow, guards(fight, blow, False)))
    return (process_time() - start) / 20


def main() -> None:
    print("interpreted" if fight_module.__file__.endswith(".py") else "compiled")
    for ours, kind, theirs, other in MATCHES:
        rate, attacks = fights_a_second(match(ours, kind, theirs, other))
        name = f"{ours} {kind} v {theirs} {other}"
        print(f"{name:24} {rate:8,.0f} fights a second, {attacks:3.0f} attacks each")
    print(f"exact odds of one attack {odds_time() * 1000:8.1f} ms")


if __name__ == "__main__":
    main()
