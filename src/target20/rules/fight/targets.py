"""Whom a fighter goes for."""

from target20.rules.fight.fight import F, Fight
from target20.rules.fight.fighter import NOBODY, UP


def enemies(fight: Fight[F], fighter: F) -> list[F]:
    """Those of other sides who are still up."""
    return [each for each in fight.fighters if each.side != fighter.side and each.status == UP]


def choose_foe(fight: Fight[F], fighter: F) -> F:
    """Stay with a foe in reach; else take the nearest, and of those the least beset.

    The fight must not be over.
    """
    fighters = fight.fighters
    if fighter.foe != NOBODY:
        old = fighters[fighter.foe]
        if old.status == UP and old.side != fighter.side and old.at == fighter.at:
            return old
    count = len(fighters)
    start = 0  # ties go by the ranks rolled, so that no place in the list is always picked first
    for other in fighters:
        start += other.rank
        other.beset = 0
    for other in fighters:
        if other.status == UP and other.foe != NOBODY and other is not fighter:
            fighters[other.foe].beset += 1
    best, least = fighter, -1
    for step in range(count):
        other = fighters[(start + step) % count]
        if other.status != UP or other.side == fighter.side:
            continue
        cost = (fighter.distance(other) * count + other.beset) * 2
        if other.foe != fighter.index:
            cost += 1
        if least < 0 or cost < least:
            best, least = other, cost
    return best
