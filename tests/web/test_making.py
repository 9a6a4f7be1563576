"""The builder's dice and faults, and the sheet of every kind of body."""

from urllib.parse import parse_qs, urlsplit

import pytest

from target20.campaign.campaign import Campaign
from target20.campaign.transfer.whole import export_campaign, import_campaign
from target20.errors import Forbidden, Illegal
from target20.present.figure import figure


def test_a_player_cannot_roll_a_hero_again(table):
    sam = table.campaign.for_player("Sam")
    sam.do("hero begin", name="Wren")
    sam.do("hero roll")
    for command, fields in [("hero begin", {"name": "Wren II"}), ("hero roll", {})]:
        with pytest.raises(Illegal):
            sam.do(command, **fields)
    for escape in (sam.undo, lambda: sam.do("hero abandon", player="Sam")):
        with pytest.raises(Forbidden):
            escape()
    with pytest.raises(Forbidden):
        sam.do("hero finish", chosen={"silver": 9999})
    moved = import_campaign(export_campaign(table.campaign)).for_player("Sam")
    first = sam.do("hero finish").result
    sam.undo()
    assert sam.do("hero finish").result == first == moved.do("hero finish").result


def test_the_referee_can_let_a_player_start_again(table):
    sam = table.client("Sam")
    sam.post("/build/begin", data={"name": "Wren"})
    assert "by Sam" in table.client().get("/build").text
    table.do("hero abandon", player="Sam")
    assert sam.post("/build/begin", data={"name": "Wren"}).status_code == 200


def test_a_changed_choice_forgets_what_it_spoils_and_rolls_what_it_needs(table):
    sam = table.client("Sam")
    sam.post("/build/begin", data={"name": "Wren"})
    chosen = {"step": "background", "background": "Primitive", "profession": "Courtier"}
    query = parse_qs(urlsplit(sam.post("/build/next", data=chosen).json()["then"]).query)
    assert query == {"step": ["profession"], "background": ["Primitive"]}
    sam.post("/build/next", data={"step": "rank", "rank": "Master", "finish": "on"})
    assert [entry.command for entry in table.campaign.log(2)] == ["hero roll", "hero finish"]
    assert table.campaign.sheet("Wren").attributes["Rank"] == "Master"


def test_point_buy_needs_no_rolled_stats_and_a_slip_keeps_the_page(serve):
    campaign = Campaign.create(rules={"stats": "point-buy"})
    campaign.do("player add", name="Sam")
    sam = serve(campaign).client("Sam")
    sam.post("/build/begin", data={"name": "Wren"})
    page = sam.post("/build/totals", data={"step": "stat", "stat.STR": "1o"}).text
    assert "is not a whole number" in page
    assert 'value="1o"' in page
    sam.post("/build/next", data={"step": "stat", "stat.STR": "17", "finish": "on"})
    assert campaign.sheet("Wren").stats["STR"] == 17


@pytest.mark.parametrize("system", ["standard", "core", "fine"])
def test_every_location_of_every_creature_is_drawn_in_a_place_of_its_own(system):
    campaign = Campaign.create(rules={"hit-points": system})
    with campaign.look() as table:
        creatures = list(table.rules.content.creatures)
    for name in creatures:
        locations = campaign.sheet(name).locations
        drawn = figure(locations)
        assert sorted(shape.name for shape in drawn.shapes) == sorted(locations)
        assert len({(shape.x, shape.y, shape.mirrored) for shape in drawn.shapes}) == len(locations)
        assert all(0 < shape.y < drawn.height for shape in drawn.shapes)
