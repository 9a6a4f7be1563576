"""A rules engine and table companion for games where you roll d20 + bonuses to reach 20."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from target20.errors import Refusal

if TYPE_CHECKING:
    from target20.campaign.attack_odds import attack_odds
    from target20.campaign.campaign import Campaign
    from target20.campaign.demos import demo

# Imported on first use, so that a command loads only what it needs.
_HOMES = {
    "Campaign": "campaign.campaign",
    "attack_odds": "campaign.attack_odds",
    "demo": "campaign.demos",
}

__all__ = ["Campaign", "Refusal", "attack_odds", "demo"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
