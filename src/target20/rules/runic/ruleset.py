"""The ruleset of Runic d20."""

from typing import TypeAlias

from target20.model.runic.content import RunicContent
from target20.rules.ruleset import Ruleset

RunicRules: TypeAlias = Ruleset[RunicContent]
