"""The rules reference."""

from target20.names import find
from target20.web.manual import chapters, search
from target20.web.replies import Reply
from target20.web.routes import Nav, get, post
from target20.web.visit import Visit

LONGEST_SEARCH = 200


@get("/rules", players=True, campaign=False, nav=Nav("Rules", "book", 50))
def contents(visit: Visit) -> Reply:
    wanted = visit.inputs.text("q")[:LONGEST_SEARCH]
    return visit.page("rules.html", chapters=chapters(), wanted=wanted, hits=search(wanted))


@post("/rules", players=True, campaign=False)
def as_you_type(visit: Visit) -> Reply:
    wanted = visit.inputs.text("q")[:LONGEST_SEARCH]
    return visit.fragment("hits.html", chapters=chapters(), wanted=wanted, hits=search(wanted))


@get("/rules/{name:str}", players=True, campaign=False)
def chapter(visit: Visit, name: str) -> Reply:
    return visit.page("chapter.html", chapter=find(name, chapters(), "chapter"))
