"""Telling every screen that the campaign has changed. Only the revision is sent."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import NamedTuple

from anyio import to_thread

from target20.errors import Refusal
from target20.web.site import Seat, Site, Sitting

WATCH = 0.05  # seconds between looks for a change that another process made
HEARTBEAT = 15  # seconds; a screen that hears nothing for longer connects again


class Reading(NamedTuple):
    sitting: Sitting
    revision: int
    holders: dict[str, str]


class Pulse:
    def __init__(self, site: Site) -> None:
        self.streams: Counter[str] = Counter()
        self._site = site
        self._reading: Reading | None = None
        self._stopped = False
        self._looking = asyncio.Lock()
        self._nudged = asyncio.Event()
        self._changed = asyncio.Event()

    def nudge(self) -> None:
        """Look now: something has probably changed."""
        self._nudged.set()

    def stop(self) -> None:
        self._stopped = True
        self._changed.set()

    async def watch(self) -> None:
        while not self._stopped:
            self._nudged.clear()
            # A file that cannot be read just now is reported by the pages.
            with suppress(Refusal):
                await self._look()
            await _wait(self._nudged, WATCH)

    async def revisions(self, seat: Seat) -> AsyncIterator[str]:
        """Server-sent events, until the key is revoked or the table moves on."""
        self.streams[seat.key] += 1
        try:
            reading = await self._look()
            changed = self._changed
            while not self._stopped and _welcome(seat, reading):
                yield f"data: {reading.revision}\n\n"
                await _wait(changed, HEARTBEAT)
                changed, reading = self._changed, self._reading or reading
        except Refusal:
            return  # the screen then asks for its page, which says what is wrong
        finally:
            self.streams[seat.key] -= 1

    async def _look(self) -> Reading:
        # One look at a time, or an older reading could arrive last and shut out a new key.
        async with self._looking:
            reading = await to_thread.run_sync(self._read, abandon_on_cancel=True)
            if reading != self._reading:
                self._reading = reading
                self._changed.set()
                self._changed = asyncio.Event()
            return reading

    def _read(self) -> Reading:
        sitting = self._site.sitting
        revision = sitting.campaign.revision if sitting.campaign else 0
        return Reading(sitting, revision, sitting.keys.holders())


def _welcome(seat: Seat, reading: Reading) -> bool:
    return reading.sitting is seat.sitting and seat.key in reading.holders


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
