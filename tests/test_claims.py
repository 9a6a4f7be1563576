"""The exact figures of docs/claims.md are today's, and its simulated verdicts still hold."""

from fractions import Fraction

from benchmarks import claims
from target20.analysis.simulator import Run


def test_the_page_has_every_exact_table():
    page = claims.PAGE.read_text("utf-8")
    for table in claims.exact_tables():
        assert f"\n\n{table}\n" in page


def test_the_figures_equal_sums_by_hand():
    assert claims.percentile_odds(75) == (Fraction(3, 4), Fraction(7, 100), Fraction(1, 100))
    assert claims.improvement(50) == (Fraction(7, 2) + 1) / 2
    # 25 XP buy 5 ÷ 2¼ rolls, and 11/20 of a try that is worth three.
    assert "| +10 to +11 | 25 | 2.22 | 11.25 | 1.65 | 6.46 |" in claims.experience()
    # An arm of 4 is useless at 5 or more: half of the plain hits, and the tenth that are critical.
    assert "| 1d8 | standard | 55% | 0% |" in claims.arrows()


def test_in_a_duel_core_hit_points_trade_limbs_for_knock_outs():
    reports = claims.lab(["1 warrior", "1 warrior"], claims.SYSTEMS[:1], 400, Run())
    standard, core = (report.sides[0] for report in reports)
    assert core.limbs_lost.high < standard.limbs_lost.low
    assert core.knock_outs.low > standard.knock_outs.high


def test_a_lower_target_lengthens_a_duel_and_shortens_a_troll_hunt():
    usual, low = claims.lab(["1 warrior", "1 warrior"], claims.TARGETS[1:], 100, Run())
    assert low.attacks.low > usual.attacks.high
    usual, low = claims.lab(["4 orcs", "1 troll"], claims.TARGETS[1:], 100, Run())
    assert low.attacks.high < usual.attacks.low
