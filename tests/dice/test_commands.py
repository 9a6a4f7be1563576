import csv
import subprocess
import sys
from fractions import Fraction

import pytest

from target20.campaign.actions.roll import RollDice
from target20.campaign.campaign import Campaign
from target20.dice.odds import odds
from target20.errors import Forbidden
from target20.present.distribution import MOST_ROWS, bands


def test_words_are_joined(t20):
    assert t20("roll d20 + 6 dex save --dice 10") == "d20 (10) + 6 = 16  dex save\n"
    assert t20.json("roll -1d4+2 --dice 3")["total"] == -1


def test_repeats(t20):
    rolled = t20.json("roll 2d6kh --times 2 --dice 1,4,6,2")
    assert (rolled["totals"], rolled["total"]) == ([4, 6], 10)
    assert "10,000 dice" in t20.refused("roll 100d6 --times 101")


def test_real_dice(t20):
    assert "Too few" in t20.refused("roll 2d6! --dice 6,1")
    assert "Too many" in t20.refused("roll d6 --dice 6,1")
    assert t20.json("roll d6! --ask", input="6\n9\n2\n")["total"] == 8


def test_a_roll_is_logged_only_in_a_named_campaign(t20):
    Campaign.create("raid.t20").close()
    before = len(t20.json("log"))
    unlogged = t20.json("roll 9d20 ambush --seed 4")
    assert "-c FILE" in t20.refused("roll d20 --secret")
    assert len(t20.json("log")) == before
    assert t20.json("roll 9d20 ambush --seed 4 -c raid.t20 --secret")["faces"] == unlogged["faces"]
    assert f"rolls 9d20 (ambush): {unlogged['total']} (secret)" in t20("log")


@pytest.mark.parametrize("secret", [False, True])
def test_a_player_never_rolls_as_the_referee(runic, secret):
    with pytest.raises(Forbidden):
        runic.for_player("Sam").do(RollDice(expression="d20", secret=secret))


def test_a_plain_roll_imports_nothing_heavy():
    script = (
        "import sys; from target20.cli.main import t20;"
        "t20(['roll', 'd20+5'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "target20.dice.roll" in loaded
    assert not {"target20.dice.odds", "gmpy2", "msgspec", "sqlite3"} & set(loaded)


def test_odds_as_json(t20):
    found = t20.json("odds d2 + d2 --at-least 3 --at-most 2")
    assert found["outcomes"] == {"2": "1/4", "3": "1/2", "4": "1/4"}
    assert [found[key] for key in ("rest", "mean", "at_least", "at_most")] == [
        "0",
        "3",
        "3/4",
        "1/4",
    ]
    assert [each["mean"] for each in t20.json("odds d4 -d4")] == ["5/2", "-5/2"]
    assert t20.json("roll d2 + d2 --odds")["outcomes"] == found["outcomes"]
    assert 0 < Fraction(t20.json("odds d6!")["rest"]) < 1e-12


def test_odds_as_csv(t20):
    header, *rows = csv.reader(t20("odds d2 -d2+3 d4 --csv").splitlines())
    assert header[:4] == ["total", "d2", "'-d2+3", "d4"]
    assert rows[2] == ["3", "0.0", "0.0", "0.25", "0", "0", "'1/4"]


@pytest.mark.parametrize(
    "texts",
    ["5", "d30", "d31", "d100", "200d6", "d6!", "-d6!", "d2!", "d100*d100", "d4 d1000", "30d2kh"],
)
def test_a_chart_fits_a_screen_and_loses_nothing(texts):
    distributions = [odds(text) for text in texts.split()]
    rows = bands(distributions)
    assert len(rows) <= MOST_ROWS
    for column, distribution in enumerate(distributions):
        assert sum(band.chances[column] for band in rows) == 1 - distribution.rest
