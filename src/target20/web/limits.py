"""How much one person may ask of the server."""

from time import monotonic

BODY = 1_000_000  # bytes, unless a route allows more
STREAMS = 32  # open at once, for each key
MOST_TRACKED = 4096


class Allowance:
    """Each sender may make `burst` requests at once, and earns `rate` more every second."""

    def __init__(self, burst: int, rate: int) -> None:
        self.burst = burst
        self.rate = rate
        self._left: dict[str, tuple[float, float]] = {}

    def take(self, sender: str) -> bool:
        now = monotonic()
        left, then = self._left.pop(sender, (self.burst, now))
        left = min(self.burst, left + (now - then) * self.rate)
        self._left[sender] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > MOST_TRACKED:
            del self._left[next(iter(self._left))]
        return left >= 1


def with_key() -> Allowance:
    return Allowance(burst=600, rate=100)


def without_key() -> Allowance:
    return Allowance(burst=60, rate=5)
