"""The sheet of a hero, or of a foe whose numbers the reader may see."""

from urllib.parse import quote

from target20.campaign.access import may_see_numbers
from target20.campaign.actions.hero.renaming import Rename
from target20.names import match
from target20.web.forms import action_from
from target20.web.pages.sheet.tabs import Subject, tabs_for
from target20.web.replies import Reply, done
from target20.web.routes import get, post
from target20.web.visit import Visit


@get("/hero/{name:path}", players=True)
def sheet(visit: Visit, name: str) -> Reply:
    with visit.campaign.look() as table:
        seen = table.exactly(name) if may_see_numbers(table, name) else None
        subject = Subject(table, seen or table.character(name), visit.inputs)
        tabs = tabs_for(subject)
        tab = match(visit.inputs.text("tab", "play"), tabs, "part of a sheet")
        values = tabs[tab].values(subject)
    return visit.page(
        f"sheet/{tab}.html", sheet=subject.sheet, mine=subject.mine, tabs=tabs, tab=tab, **values
    )


@post("/rename", players=True)
def rename(visit: Visit) -> Reply:
    """The sheet's address changes with the name."""
    outcome = visit.do(action_from(Rename, visit.inputs))
    return done(f"/hero/{quote(outcome.result['name'], safe='')}")
