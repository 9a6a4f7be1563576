"""What one server holds: the open campaign, if any, and who may sit at it."""

import hmac
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from target20.campaign.campaign import Campaign
from target20.web.jobs import Jobs
from target20.web.keys import REFEREE, Keys, new_key

LOOPBACK = "127.0.0.1"


class Sitting(NamedTuple):
    """A campaign and its keys, which change together when the referee opens another."""

    campaign: Campaign | None
    keys: Keys


class Seat(NamedTuple):
    """Whoever has shown a key. `campaign` is limited to what they may see and do."""

    key: str
    player: str
    campaign: Campaign | None
    sitting: Sitting

    @property
    def csrf(self) -> str:
        """Tied to the campaign too, so that a page left open cannot act on the next one."""
        path = self.campaign.store.path if self.campaign else None
        return hmac.new(self.key.encode(), ascii(path).encode(), "sha256").hexdigest()


class Site:
    """`address` is where other devices reach it, and is empty unless the table is shared."""

    def __init__(
        self,
        campaign: Campaign | None,
        folder: Path,
        port: int,
        address: str,
        share: Callable[[str], None],
    ) -> None:
        self.folder = folder
        self.port = port
        self.address = address
        self.share = share  # begins to listen at another address too
        self.redone = -1  # the revision of the last redo, which the log does not mark
        keys = Keys(campaign.store) if campaign else Keys(None, new_key())
        self.sitting = Sitting(campaign, keys)
        self.jobs = Jobs()
        self._opened: list[Campaign] = []

    @property
    def cookie(self) -> str:
        # Browsers share cookies between the ports of one host.
        return f"t20-{self.port}"

    def seat(self, key: str) -> Seat | None:
        sitting = self.sitting
        player = sitting.keys.holder(key)
        if player is None:
            return None
        campaign = sitting.campaign.for_player(player) if sitting.campaign else None
        return Seat(key, player, campaign, sitting)

    def link(self, player: str = REFEREE) -> str:
        host = self.address if player and self.address else LOOPBACK
        return f"http://{host}:{self.port}/join/{self.sitting.keys.of(player)}"

    def open(self, campaign: Campaign, referee_key: str) -> None:
        """Move the table to another campaign. The referee stays seated."""
        self._opened.append(campaign)
        self.sitting = Sitting(campaign, Keys(campaign.store, referee_key))

    def close(self) -> None:
        """Close what `open` was given. Until now, a request might still have been using it."""
        self.jobs.close()
        for campaign in self._opened:
            campaign.close()
