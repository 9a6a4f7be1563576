"""Who may download what, and what the files are called."""

import codecs
import csv
import io
from pathlib import Path
from urllib.parse import unquote

import pytest
from pypdf import PdfReader

from target20.campaign.campaign import Campaign

SECRET = "the chief is lying"
EXAMPLES = Path(__file__).parents[2] / "examples" / "import"


def pdf_text(reply):
    return "".join(page.extract_text() for page in PdfReader(io.BytesIO(reply.content)).pages)


def test_a_players_downloads_hold_no_secret(table):
    table.do("set", who="Ana", notes=SECRET)
    table.do("note", text=SECRET)
    table.do("fight start", foes=["1 troll"])
    sam, referee = table.client("Sam"), table.client()
    asked = "/files/sheets?name=Ana&as=markdown&notes=on", "/files/character?name=Ana"
    for address in asked:
        assert SECRET in referee.get(address).text
        assert "Ana" in sam.get(address).text
        assert SECRET not in sam.get(address).text
    assert SECRET not in pdf_text(sam.get("/files/sheets?notes=on"))
    assert SECRET not in sam.get("/files/chronicle").text
    assert SECRET in referee.get("/files/chronicle?secrets=on").text
    for address in ("chronicle?secrets=on", "character?name=Bram", "cards?foes=orc", "backup"):
        assert sam.get(f"/files/{address}").status_code == 403
    for address in ("/files/sheets?name=Troll", "/files/cards", "/hero/Troll"):
        assert sam.get(address).status_code == 422
    table.do("reveal", who="Troll")
    assert "troll" in pdf_text(sam.get("/files/cards")).lower()
    assert sam.get("/hero/Troll").status_code == 200


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_a_blank_sheet_needs_no_campaign(serve, paper, width):
    reply = serve(None).api().get("/files/blank", params={"game": "modern", "paper": paper})
    assert round(PdfReader(io.BytesIO(reply.content)).pages[0].mediabox.width) == width


def test_a_name_stays_text_in_a_file_name(table):
    name = '.../Ζωή"; x=1'
    table.do("hero new", name=name)
    header = table.api().get("/files/character", params={"name": name}).headers
    disposition, _, encoded = header["content-disposition"].partition("''")
    assert disposition == "attachment; filename*=UTF-8"
    assert unquote(encoded) == "Ζωή ; x=1.json"
    assert not set(encoded) & set('";/ ')


def test_a_backup_opens_and_a_character_comes_back(table, tmp_path):
    referee = table.client()
    (tmp_path / "copy.t20").write_bytes(referee.get("/files/backup").content)
    with Campaign.open(tmp_path / "copy.t20") as copy:
        assert copy.heroes() == table.campaign.heroes()
    file = {"file": ("Ana.json", referee.get("/files/character?name=Ana").content)}
    assert "called Ana already" in referee.post("/files/preview", files=file).text
    referee.post("/files/import", files=file, data={"name": "Twin"})
    assert table.campaign.sheet("Twin").skills == table.campaign.sheet("Ana").skills


def test_an_import_never_overwrites_a_campaign(table, tmp_path):
    file = {"file": ("saga.json", table.api().get("/files/campaign").content)}
    before = set(tmp_path.glob("*.t20"))
    for _ in range(2):
        assert table.api().post("/files/import", files=file).status_code == 200
    assert len(set(tmp_path.glob("*.t20")) - before) == 2


@pytest.mark.parametrize(
    ("file", "creature", "strength"),
    [("foes.csv", "Reed cutter", 11), ("encounter.json", "Fen shaman", 10)],
)
def test_an_upload_is_previewed_and_then_imported_once(table, file, creature, strength):
    referee, before = table.client(), table.campaign.revision
    sent = {"files": {"file": (file, (EXAMPLES / file).read_bytes())}, "data": {"_token": "once"}}
    assert creature in referee.post("/files/preview", **sent).text
    assert table.campaign.revision == before
    assert referee.post("/files/import", **sent).status_code == 200
    assert referee.post("/files/import", **sent).status_code in (200, 409)
    assert table.campaign.revision == before + 1
    assert table.campaign.sheet(creature).stats["STR"] == strength


@pytest.mark.parametrize("ending", ["csv", "json", "toml", "txt"])
def test_markup_in_the_name_of_an_upload_stays_text(table, ending):
    file = {"file": (f"<img src=x>.{ending}", b"<img src=x>,,\n[")}
    reply = table.client().post("/files/preview", files=file)
    assert "Nothing was changed" in reply.text
    assert "<img" not in reply.text


def test_a_ledger_is_a_spreadsheet_with_no_formula(table):
    table.do("hero new", name="=Ζωή")
    table.do("fame peace", families=4, by=["=Ζωή"])
    reply = table.client("Sam").get("/files/ledger", params={"name": "=Ζωή"})
    assert reply.content.startswith(codecs.BOM_UTF8)
    _, deed = csv.reader(io.StringIO(reply.content.decode("utf-8-sig")))
    assert "'=Ζωή" in deed
    assert "20" in deed  # 5 for each family
