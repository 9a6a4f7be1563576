"""How simulated fighters behave, in words. Keep it true to each game's tactic in `rules/`."""

from typing import NamedTuple


class Tactics(NamedTuple):
    used: str
    left_out: str
    afterwards: str
    limbs: bool  # whether the game has limbs to lose


_TARGETS = "Each fighter stays with a foe in reach, or else takes the nearest and least beset."
_MORALE = "Foes test morale when badly hurt or when half their side is out; heroes never give up."

TACTICS = {
    "runic": Tactics(
        f"{_TARGETS} They shoot while there is time, charge, use their best weapon or damage "
        "spell, aim past armour when that does more, and use their standing defence or the best "
        f"one. {_MORALE}",
        "hero points, other spells, first aid in the fight, flurries, disarming and retreat.",
        "Friends who are still there then try first aid each round; whoever bleeds to death even "
        "so, or for want of a friend, counts as killed. Victors do not finish off the fallen.",
        limbs=True,
    ),
    "modern": Tactics(
        f"{_TARGETS} They use the weapon that does most, throw grenades at groups, aid dying "
        f"friends, and spend action dice and fighting talents when these help. {_MORALE}",
        "taking cover, making a Plan, Captivate, retreat and ruses.",
        "A friend who is still there then saves the dying; those who have none count as killed. "
        "Victors do not finish off the fallen.",
        limbs=False,
    ),
}
