"""What the deed forms share: the kinds of deed, and the reckoning beside them."""

from target20.campaign.actions.fame import deeds, gifts
from target20.model.events import AnyEvent
from target20.model.fame import Reckoning, Standing
from target20.names import find
from target20.present.fame import sway_words
from target20.present.reckoning import deeds_done
from target20.rules.fame.titles import is_heeded
from target20.web.replies import Reply
from target20.web.visit import Visit

DEEDS: dict[str, type[deeds.DeedAction]] = {
    "Loot": deeds.Seize,
    "Mêlée": deeds.Melee,
    "Duel": deeds.Duel,
    "Capture": deeds.Capture,
    "Rescue": deeds.Rescue,
    "Peace": deeds.Peace,
    "Reward": gifts.Receive,
    "Gift": gifts.Give,
}
# What a deed tells that its gains and its arithmetic do not.
NOTED = ("fame.takes", "fame.guards", "fame.on_the_road", "fame.back_and_forth", "fame.comrades")


def chosen_deed(visit: Visit, offered: dict[str, type[deeds.DeedAction]] = DEEDS) -> str:
    """The name of the deed that the address or the form asks for, or else the first."""
    names = {name: name for name in offered}
    return find(visit.inputs.text("deed", next(iter(offered))), names, "deed")


def reckoning_reply(visit: Visit, reckoning: Reckoning, events: list[AnyEvent]) -> Reply:
    notes = [event for event in events if event.what in NOTED]
    return visit.fragment(
        "fame/reckoning.html", reckoning=reckoning, deeds=deeds_done(reckoning), notes=notes
    )


def sway_reply(visit: Visit, stands: Standing) -> Reply:
    families = visit.inputs.bounded("families", 1, deeds.MOST_FAMILIES)
    accepted = is_heeded(stands.fame, families)
    words = sway_words(stands, families, accepted)
    return visit.fragment("fame/sway.html", accepted=accepted, words=words)
