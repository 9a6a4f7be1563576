"""Printed weapons. Each comes out with its printed skill and damage, whatever our own would be."""

import re

from msgspec.structs import replace

from target20.content.importers import values
from target20.content.importers.printed import Item
from target20.content.importers.runic.draft import Draft, bonus
from target20.content.importers.runic.vocabulary import NATURAL
from target20.model.runic.content import Use, Weapon
from target20.rules.runic import retrofit
from target20.rules.runic.gear import UNARMED

THROW = 10  # metres, for a missile whose range is not given


def _damage_bonuses(draft: Draft) -> list[str]:
    """The damage bonus by the base game's table, and as printed if that is another."""
    stats = draft.printed.stats
    bonuses = [retrofit.base_game_bonus(stats.get("STR", 0), stats.get("SIZ", 0))]
    if found := re.match(rf"([+-]?) ?({values.DICE})", draft.printed.damage_bonus, re.IGNORECASE):
        bonuses.append((found[1] or "+") + values.dice(found[2]))
    return bonuses


def add_attack(draft: Draft, item: Item) -> bool:
    """False if too little is known to fight with it."""
    known = draft.words.weapon(item.name)
    model = known or _model(draft, item)
    if model is None:
        return False
    use = _use(draft, item, model)
    name = _free_name(draft, model.name if known else values.entry_name(item.name), use)
    if item.score is not None:
        use = _with_skill(draft, use, name, bonus(item.score))
    weapon = replace(
        model,
        name=name,
        source="custom",
        about="",
        uses=[use],
        ap=model.ap if item.ap is None else item.ap,
        hp=model.hp if item.hp is None else item.hp,
    )
    creature = draft.creature
    ours = known and known.name == name and use in known.uses
    if not ours or (weapon.ap, weapon.hp) != (model.ap, model.hp):
        creature.weapons.append(weapon)
    if weapon.kind != "natural":
        creature.gear.append(name)
    draft.finding.converted.append(_told(item, name, use))
    if item.rest:
        draft.notes.append(f"{name}: {item.rest}")
    return True


def _model(draft: Draft, item: Item) -> Weapon | None:
    words = draft.words
    natural = NATURAL.search(item.name)
    like = words.weapon("shield") if item.shield else words.model(item.name, item.hands == 2)
    # With no figures, `Mace` is a weapon and `Sword oil` is not.
    if like and not natural and (item.damage or item.score or " " not in item.name):
        return like
    if not (item.damage and item.name):
        return None
    # Its skill is its own, and is named when the weapon is.
    use = Use(skill="", damage=item.damage, hands=0 if natural else item.hands or 1)
    return Weapon(name=item.name, kind="natural" if natural else "blunt", uses=[use])


def _use(draft: Draft, item: Item, model: Weapon) -> Use:
    """The model's nearest use, with all that was printed in place of its own figures."""
    own, adds = retrofit.own_damage(item.damage, _damage_bonuses(draft))
    use = max(
        model.uses,
        key=lambda use: (
            bool(use.range) == bool(item.ranged),
            use.hands == item.hands,
            use.damage == own,
        ),
    )
    if item.adds_bonus is not None:
        own, adds = item.damage.replace(retrofit.NAMED_BONUS, ""), item.adds_bonus
    elif own == item.damage:
        adds = adds and use.damage_bonus
    if item.damage:
        use = replace(use, damage=own.replace(retrofit.NAMED_BONUS, ""), damage_bonus=adds)
    if item.ranged:
        thrown = use.thrown or (not use.range and model.kind != "natural" and bool(use.skill))
        use = replace(use, range=item.range or use.range or THROW, thrown=thrown)
    if not use.skill:
        own_skill = values.entry_name(item.name) if item.score else UNARMED
        use = replace(use, skill=draft.words.skill(item.name) or own_skill)
    return use


def _free_name(draft: Draft, name: str, use: Use) -> str:
    creature = draft.creature
    taken = {*creature.gear, *(weapon.name for weapon in creature.weapons)}
    names = [name, f"{name} (thrown)"] if use.thrown else [name]
    names += [f"{name} {number}" for number in range(2, len(taken) + 3)]
    return next(each for each in names if each not in taken)


def _with_skill(draft: Draft, use: Use, name: str, printed: int) -> Use:
    """Two weapons that share a skill here may be printed apart. The second gets its own."""
    skills = draft.creature.skills
    for skill in (use.skill, name, f"{name} attack"):
        if skills.setdefault(skill, printed) == printed:
            break
    return replace(use, skill=skill, or_skill="")


def _told(item: Item, name: str, use: Use) -> str:
    was = " ".join(filter(None, [item.name, str(item.score or ""), item.damage]))
    skill = f"{use.skill} {bonus(item.score):+}" if item.score else use.skill
    label = skill if use.skill == name else f"{name}, {skill}"
    added = "and the damage bonus" if use.damage_bonus else "with no damage bonus added"
    return f"{was} → {label}, {use.damage} {added}"
