"""What every page of a campaign shows: the clock, open questions and the newest result."""

from typing import NamedTuple

from target20.campaign.access import may_answer
from target20.campaign.campaign import Campaign
from target20.campaign.spending import failed, open_offers
from target20.campaign.store import STANDING
from target20.campaign.table import REAL_DICE, Table
from target20.campaign.undoing import may_take_back
from target20.model.campaign import Session
from target20.model.log import LogEntry
from target20.present.log import offer_effect
from target20.rules.clock import moment
from target20.web.news import News, news_of

RECENT = 8  # how many actions back to look for a result or an offer


class Spending(NamedTuple):
    """A hero point or an action die that may still go on a roll."""

    who: str
    on: int
    effect: str
    cost: str


class Frame(NamedTuple):
    name: str
    game: str
    time: str
    session: Session
    heroes: list[str]  # a player's own
    real_dice: bool
    asked: list[LogEntry]  # of this person
    awaited: list[LogEntry]  # from someone else
    offers: list[Spending]
    news: News | None


def frame_of(campaign: Campaign, redone: int) -> Frame:
    with campaign.look() as table:
        waiting = campaign.waiting()
        mine = {entry.number for entry in table.store.waiting() if may_answer(table, entry)}
        heroes = table.own_heroes() if table.player else []
        real = table.one(REAL_DICE)
        throws = bool(heroes) and set(heroes) <= set(real.heroes)
        return Frame(
            name=table.settings.name,
            game=table.game.title,
            time=moment(table.clock.seconds),
            session=table.session,
            heroes=heroes,
            real_dice=throws if table.player else real.referee,
            asked=[entry for entry in waiting if entry.number in mine],
            awaited=[entry for entry in waiting if entry.number not in mine],
            offers=_offers(table, heroes),
            news=news_of(table, campaign.log(RECENT), redone),
        )


def undoable(table: Table) -> int | None:
    """The number of the newest action, if this person may take it back."""
    newest = table.store.entries(STANDING, last=1)
    return newest[0].number if newest and may_take_back(newest[0], table.player) else None


def _offers(table: Table, own: list[str]) -> list[Spending]:
    """A player is offered their own heroes' rolls, and the referee those of the newest action."""
    recent = table.store.entries(STANDING, last=RECENT if table.player else 1)
    offered = dict.fromkeys(offer.who for entry in recent for offer in entry.offers)
    return [
        spending
        for hero in offered
        if hero in own or not table.player
        for spending in _spendings(table, hero)
    ]


def _spendings(table: Table, hero: str) -> list[Spending]:
    found = open_offers(table.store, hero)
    if found is None:
        return []
    entry, offers = found
    spendings = []
    for on, offer in enumerate(offers, 1):
        event = entry.event_of(offer)
        if table.player and (event is None or event.secret):
            continue
        # Only in a contest can a success be too little.
        if failed(entry, offer) or entry.command == "contest":
            spendings.append(Spending(hero, on, *offer_effect(offer, event)))
    return spendings
