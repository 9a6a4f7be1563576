"""The runes that a character holds, the spells that they allow, and their passive powers."""

from typing import Final

from target20.model.events import Part
from target20.model.runic.character import RunicCharacter
from target20.model.runic.runes import Rune, RuneSpell
from target20.rules.runic.ruleset import RunicRules
from target20.rules.runic.stats import species

_BEFORE: Final = "Runecasting ("


def casting_skill(rune: str) -> str:
    return f"{_BEFORE}{rune})"


def rune_of(skill: str) -> str:
    """`Fire` for `Runecasting (Fire)`, and "" for any other skill."""
    return skill[len(_BEFORE) : -1] if skill.startswith(_BEFORE) else ""


def integrated(character: RunicCharacter) -> list[str]:
    return [rune_of(skill) for skill in character.ranks if rune_of(skill)]


def at_hand(character: RunicCharacter) -> list[str]:
    return [rune for rune in integrated(character) if rune not in character.lore.lost]


def allows(runes: list[str], spell: RuneSpell) -> bool:
    further = not spell.with_one_of or any(rune in runes for rune in spell.with_one_of)
    return further and all(rune in runes for rune in spell.runes)


def needs(spell: RuneSpell) -> str:
    """`Disorder and Man or Beast`."""
    further = [" or ".join(spell.with_one_of)] if spell.with_one_of else []
    return " and ".join([*spell.runes, *further])


def powers(character: RunicCharacter, rules: RunicRules) -> list[Rune]:
    runes = rules.content.runes
    return [runes[name] for name in at_hand(character) if name in runes]


def passive_parts(
    character: RunicCharacter, skill: str, learnt: bool, rules: RunicRules
) -> list[Part]:
    """What the runes at hand add to a check. A printed skill is final, and has them already."""
    parts: list[Part] = []
    for rune in powers(character, rules):
        if skill in rune.teaches and not learnt:
            parts.append(Part(f"{rune.name} rune", -rules.house.untrained))
        elif skill in rune.skills and skill not in species(character, rules).skills:
            parts.append(Part(f"{rune.name} rune", rune.skills[skill]))
    return parts


def sheet_sections(character: RunicCharacter, rules: RunicRules) -> dict[str, list[str]]:
    notes = {rune.name: rune.power for rune in powers(character, rules)}
    notes.update(dict.fromkeys(character.lore.lost, "not at hand"))
    runes = [
        f"{rune} ({notes[rune]})" if notes.get(rune) else rune for rune in integrated(character)
    ]
    spells = [f"{name} {magnitude}" for name, magnitude in character.lore.spells.items()]
    return {"Runes": runes, "Rune spells": spells}
