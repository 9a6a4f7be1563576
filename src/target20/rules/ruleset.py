"""All that a rule is given besides its subjects and its dice."""

from typing import Generic, TypeVar

from target20.model.content import Content
from target20.model.house import HouseRules

C = TypeVar("C", bound=Content)


class Ruleset(Generic[C]):
    def __init__(self, house: HouseRules, content: C) -> None:
        self.house = house
        self.content = content
        # Every check reads these, and compiled code reads its own attributes fastest.
        self.target: int = house.target
        self.botch_on_failure: bool = house.botch == "fail"
