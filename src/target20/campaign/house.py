"""House rules as people type them."""

from collections.abc import Mapping

from target20.campaign.fields import build
from target20.model import codec
from target20.model.house import HouseRules
from target20.names import match


def with_rules(house: HouseRules, changes: Mapping[str, object]) -> HouseRules:
    values = codec.plain(house)
    for name, value in changes.items():
        values[match(name, values, "house rule")] = value
    return build(HouseRules, values)
