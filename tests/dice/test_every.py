from fractions import Fraction

import pytest

from target20.dice.base import Option
from target20.dice.every import outcomes, then
from target20.dice.notation import parse
from target20.errors import TooBig


def test_a_rule_whose_later_dice_depend_on_earlier_ones():
    def attack(dice):
        return dice.die(4, "damage", "") if dice.die(20, "attack", "") > 15 else 0

    assert outcomes(attack) == {0: Fraction(3, 4)} | dict.fromkeys([1, 2, 3, 4], Fraction(1, 16))


def test_totals_and_rows_branch_once_for_each_result():
    paths = []

    def rule(dice):
        paths.append((dice.total(parse("3d6"), "damage", ""), dice.row([0, 0, 1], "place", "")))
        return paths[-1]

    chances = outcomes(rule)
    assert len(paths) == 16 * 2
    assert chances[10, 0] == Fraction(27, 216) * Fraction(2, 3)


def test_tactics_choose_and_offers_are_declined():
    def rule(dice):
        options = [Option("dodge"), Option("parry")]
        return dice.choose("defence", "", options, "parry"), dice.offer("hero point", "")

    assert outcomes(rule) == {("parry", False): 1}


def test_stages_give_the_odds_of_the_whole_rule():
    def stage(best, dice):
        return max(best, dice.die(4 if best > 3 else 6, "test", ""))

    staged = {0: Fraction(1)}
    for _ in range(3):
        staged = then(staged, stage)
    assert staged == outcomes(lambda dice: stage(stage(stage(0, dice), dice), dice))
    assert staged[1] == Fraction(1, 216)


def test_a_rule_that_need_never_stop_is_refused():
    def rule(dice):
        while dice.die(6, "test", "") < 6:
            pass

    with pytest.raises(TooBig):
        outcomes(rule)
