"""A campaign for each game that is ready to play."""

from importlib import import_module
from pathlib import Path

from target20.campaign.campaign import Campaign


def demo(game: str = "runic", path: str | Path | None = None) -> Campaign:
    """Set up a demo in a new file, or with no path, in memory."""
    campaign = Campaign.create(game=game, name=f"{game.title()} demo")
    import_module(f"{__name__}.{campaign.game}").build(campaign)
    if path is None:
        return campaign
    with campaign:
        campaign.save_as(path)
    return Campaign.open(path)
