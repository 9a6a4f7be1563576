from io import BytesIO

import pytest
from pypdf import PdfReader

from target20 import Campaign
from target20.campaign.printing import blank_sheet, encounter
from target20.present.pdf import blank_pdf, cards_pdf, sheets_pdf

both_games = pytest.mark.parametrize("game", ["runic", "modern"])


def pages(pdf):
    return PdfReader(BytesIO(pdf)).pages


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in pages(pdf)).split())


def hero(campaign, name="Ana", seed=1):
    campaign.do(campaign.action("hero new", name=name), seed=seed)
    return campaign.sheet(name)


@both_games
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_each_new_hero_and_a_blank_form_take_one_page(game, paper, size):
    with Campaign.create(game=game) as campaign:
        party = [hero(campaign, f"Hero {seed}", seed) for seed in range(6)]
        with campaign.look() as table:
            blank = blank_pdf(blank_sheet(game, table.rules), paper)
    printed = [*pages(sheets_pdf(party, paper)), *pages(blank)]
    assert len(printed) == 7
    assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in printed} == {size}
    assert "Athletics" in words(blank)
    assert "%" not in words(blank)


@pytest.mark.parametrize(
    "name", ["Ἀλκμήνη Борис Żółć", '#panic("x") *b* _i_ $x$', "@ref <l> `c` // \\ -- 'q' ]"]
)
def test_a_name_prints_as_typed(runic, name):
    sheet = hero(runic)
    sheet.name = name
    assert name in words(sheets_pdf([sheet]))
    assert name in words(cards_pdf([sheet]))


def test_a_sheet_has_every_skill_and_weapon_in_fonts_that_come_with_typst(runic):
    sheet = hero(runic)
    pdf = sheets_pdf([sheet], target=15)
    text = words(pdf)
    assert [each.name for each in [*sheet.skills, *sheet.weapons] if each.name not in text] == []
    assert "to reach 15" in text
    fonts = pages(pdf)[0]["/Resources"]["/Font"].values()
    assert all("Libertinus" in font.get_object()["/BaseFont"] for font in fonts)


def test_a_crowded_sheet_or_card_flows_on_and_loses_nothing(runic):
    sheet = hero(runic)
    sheet.sections["Gear"] = [f"Trinket number {number}" for number in range(600)]
    for pdf in (sheets_pdf([sheet]), cards_pdf([sheet])):
        assert len(pages(pdf)) > 1
        assert words(pdf).count("Trinket") == 600


def test_the_referees_notes_are_left_off_unless_asked_for(runic):
    sheet = hero(runic)
    sheet.notes = "Secretly a spy"
    assert "spy" not in words(sheets_pdf([sheet]))
    assert "Secretly a spy" in words(sheets_pdf([sheet], notes=True))


def test_an_encounter_is_rolled_without_changing_the_campaign(runic):
    foes = encounter(runic, "3 orcs, 1 troll", "2 wolves", seed=1)
    assert [foe.name for foe in foes] == ["Orc 1", "Orc 2", "Orc 3", "Troll", "Wolf 1", "Wolf 2"]
    assert foes[0].stats != foes[1].stats
    assert runic.revision == 0
    pdf = cards_pdf(foes)
    assert len(pages(pdf)) == 1
    assert "Regenerates 1d6" in words(pdf)
