"""One line of a benchmark, and how it is printed."""

from collections.abc import Iterable

Row = tuple[str, str, float, float, float]  # work, peer, our seconds, the peer's, the goal

HEADER = "| work | ours | against | theirs | ratio | goal |\n|---|--:|---|--:|--:|--:|"


def _time(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-6:.3g} µs"


def print_rows(rows: Iterable[Row]) -> None:
    print(HEADER)
    for work, peer, ours, theirs, goal in rows:
        ratio = theirs / ours
        shown = f"{ratio:,.0f}x" if ratio >= 20 else f"{ratio:.2f}x"
        aim = f"{goal:g}x" + ("" if ratio >= goal else ", **missed**")
        print(f"| {work} | {_time(ours)} | {peer} | {_time(theirs)} | {shown} | {aim} |")
    print(flush=True)
