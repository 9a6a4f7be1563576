"""Exact odds against icepool and dyce, and rolls against d20: `python -m benchmarks.dice`."""

import gc
import warnings
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import count
from time import process_time
from typing import Any
from unittest.mock import patch

import d20
import dyce
import gmpy2  # noqa: F401  (imports are not timed, ours or the peers')
import icepool
from dyce import H, P
from dyce.evaluation import explode_n
from icepool import Die

from benchmarks.rows import Row, print_rows
from target20.dice import limits
from target20.dice.notation import parse
from target20.dice.odds import odds
from target20.dice.roll import roll
from target20.dice.tape import Tape

Peer = Callable[[], Any]


def d(sides: int) -> Die:
    """A new die: `icepool.d` would hand back one that remembers its sums."""
    return Die(range(1, sides + 1))


# The expression, the goal, then the same in icepool and in dyce. An exploding die is followed
# just deep enough for the peer to leave out as little as we promise. A peer is left out where it
# takes far longer than the other, or cannot finish: icepool runs out of stack on 1000d6.
ODDS: list[tuple[str, int, Peer | None, Peer | None]] = [
    ("3d6", 2, lambda: 3 @ d(6), lambda: 3 @ H(6)),
    ("4d6kh3", 2, lambda: d(6).highest(4, 3), lambda: (4 @ P(6)).at(slice(-3, None))),
    ("10d10kh3", 2, lambda: d(10).highest(10, 3), lambda: (10 @ P(10)).at(slice(-3, None))),
    ("d100*d100", 2, lambda: d(100) * d(100), lambda: H(100) * H(100)),
    ("10d6!", 20, lambda: 10 @ d(6).explode(depth=16), lambda: 10 @ explode_n(H(6), n=16)),
    ("10d10!!kh3", 20, lambda: d(10).explode(depth=13).highest(10, 3), None),
    ("20d20dl5dh5", 20, lambda: d(20).middle(20, 10), lambda: (20 @ P(20)).at(slice(5, 15))),
    (
        "20d6+20d8+20d10+20d12",
        20,
        lambda: 20 @ d(6) + 20 @ d(8) + 20 @ d(10) + 20 @ d(12),
        lambda: 20 @ H(6) + 20 @ H(8) + 20 @ H(10) + 20 @ H(12),
    ),
    ("100d20", 200, lambda: 100 @ d(20), lambda: 100 @ H(20)),
    ("100d20kh50", 200, lambda: d(20).highest(100, 50), None),
    ("1000d6", 200, None, lambda: 1000 @ H(6)),
]

# As we write it, and as d20 does.
ROLLS = [("1d20+5", "1d20+5"), ("4d6kh3", "4d6kh3"), ("8d6+1d4+3", "8d6+1d4+3"), ("3d6!", "3d6e6")]
BATCH = 300


def _empty_caches() -> None:
    parse.cache_clear()
    icepool.Pool.clear_cache()
    icepool.math.comb_row_cache.clear()
    vars(icepool.evaluator.sum_evaluator).pop("_cache", None)
    for module in (icepool.function, dyce.p):
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def _best(work: Callable[[], Any]) -> tuple[float, Any]:
    """The least CPU time of several runs from empty caches, and the answer."""
    times: list[float] = []
    gc.collect()
    while sum(times) < 0.5 and len(times) < 50:
        _empty_caches()
        start = process_time()
        answer = work()
        times.append(process_time() - start)
    return min(times), answer


def _check_odds(text: str, weights: Mapping[int, int]) -> None:
    ours, whole = odds(text), sum(weights.values())
    allowed = Fraction(limits.REST) if ours.rest else 0
    for total in {*ours.outcomes, *weights}:
        gap = ours.outcomes.get(total, 0) - Fraction(weights.get(total, 0), whole)
        assert abs(gap) <= allowed, f"{text}: the chances of {total} differ"


def _odds_row(text: str, goal: int, peers: dict[str, Peer | None]) -> Row:
    times = {}
    for name, peer in peers.items():
        if peer is not None:
            times[name], answer = _best(peer)
            _check_odds(text, dict(answer.items()))
    fastest = min(times, key=times.__getitem__)
    return f"odds of {text}", fastest, _best(lambda: odds(text))[0], times[fastest], goal


def _check_rolls(text: str, theirs: str) -> None:
    """Given the faces that we rolled, d20 must come to the same total."""
    for seed in range(50):
        ours = roll(text, Tape(seed=seed))
        with patch("random.randrange", side_effect=[face - 1 for face in ours.faces]):
            assert d20.roll(theirs).total == ours.total, f"{text}: the totals differ"


def _rolling(roller: Callable[[str], Any], text: str, new: bool) -> float:
    """Seconds for one roll. A new expression is one that the roller has never seen."""
    numbers = count()
    batches = [
        [f"{text}+{next(numbers)}" if new else text for _ in range(BATCH)] for _ in range(50)
    ]
    return _best(lambda: [roller(each).total for each in batches.pop()])[0] / BATCH


def rows() -> list[Row]:
    warnings.filterwarnings("ignore", "`explode_n` is experimental")
    found = [
        _odds_row(text, goal, {"icepool": first, "dyce": second})
        for text, goal, first, second in ODDS
    ]
    for text, theirs in ROLLS:
        _check_rolls(text, theirs)
        for new in (False, True):
            work = f"roll {text}+N, new each time" if new else f"roll {text} again"
            found.append(
                (work, "d20", _rolling(roll, text, new), _rolling(d20.roll, theirs, new), 5)
            )
    return found


if __name__ == "__main__":
    print_rows(rows())
