"""The odds of dice expressions as a chart, as JSON and as CSV."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from target20.dice.distribution import Distribution
from target20.present.csv import Cell, as_csv
from target20.present.text import Line, Span, bar, columns, percent, short

MOST_ROWS = 30
TAIL = 10_000  # a long chart folds each end that is rarer than one in so many into one row
BAR_ROOM = 40


class Band(NamedTuple):
    """One row of a chart: a run of totals, and each expression's chances for it."""

    label: str
    chances: list[Fraction]
    at_least: list[Fraction]


class Running:
    """A distribution with its weights added up from the lowest total."""

    def __init__(self, distribution: Distribution) -> None:
        self.totals = list(distribution.weights)
        self.sums = [0, *accumulate(distribution.weights.values())]
        self.whole = distribution.whole

    def below(self, total: int) -> Fraction:
        return Fraction(self.sums[bisect_left(self.totals, total)], self.whole)

    def body(self) -> tuple[int, int]:
        """The lowest and highest totals that are not in a tail."""
        rare = self.whole // TAIL
        first = bisect_right(self.sums, rare) - 1
        last = bisect_left(self.sums, self.sums[-1] - rare) - 1
        return self.totals[first], self.totals[last]


def bands(distributions: Sequence[Distribution]) -> list[Band]:
    """The rows of a chart that fits a screen."""
    running = [Running(distribution) for distribution in distributions]
    endless = any(distribution.rest for distribution in distributions)
    rows = []
    for label, low, high in _runs(running, endless):
        chances = [each.below(high + 1) - each.below(low) for each in running]
        rows.append(Band(label, chances, [1 - each.below(low) for each in running]))
    return rows


def _runs(running: list[Running], endless: bool) -> list[tuple[str, int, int]]:
    totals = sorted({total for each in running for total in each.totals})
    if len(totals) <= MOST_ROWS and not endless:
        return [(str(total), total, total) for total in totals]
    bodies = [each.body() for each in running]
    low, high = min(low for low, _ in bodies), max(high for _, high in bodies)
    body = [total for total in totals if low <= total <= high]
    if len(body) <= MOST_ROWS - 2:
        runs = [(total, total) for total in body]
    else:
        step = round_step((high - low) / (MOST_ROWS - 4))
        starts = range(low - (low - 1) % step, high + 1, step)
        runs = [(max(start, totals[0]), min(start + step - 1, totals[-1])) for start in starts]
    rows = [(str(a) if a == b else f"{a} to {b}", a, b) for a, b in runs]
    low, high = runs[0][0], runs[-1][1]
    if totals[0] < low:
        rows.insert(0, (f"under {low}", totals[0], low - 1))
    if totals[-1] > high:
        rows.append((f"over {high}", high + 1, totals[-1]))
    return rows


def round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is large enough."""
    power = 1
    while power * 5 < least:
        power *= 10
    return next(power * digit for digit in (1, 2, 5) if power * digit >= least)


def chart(
    named: Mapping[str, Distribution], at_least: int | None = None, at_most: int | None = None
) -> list[Line]:
    """A column of bars for each expression, all to one scale, and then the summary."""
    rows = bands(list(named.values()))
    tallest = max(chance for band in rows for chance in band.chances)
    alone, room = len(named) == 1, BAR_ROOM // len(named)
    table: list[list[str | Span]] = []
    for band in rows:
        cells: list[str | Span] = [band.label]
        for chance in band.chances:
            cells += [percent(chance) if chance else "", Span(bar(chance / tallest, room), "good")]
        if alone:
            cells.insert(2, Span(percent(band.at_least[0]), "dim"))
        table.append(cells)
    if alone:
        lines = columns(table, ">>>", ["total", "chance", "at least"])
    else:
        titles = [title for name in named for title in ("", name)]
        lines = columns(table, ">" + "><" * len(named), ["total", *titles])
    summaries = [_summary(name, each, at_least, at_most) for name, each in named.items()]
    return [*lines, [], *columns(summaries)]


def _summary(
    name: str, distribution: Distribution, at_least: int | None, at_most: int | None
) -> list[str | Span]:
    mean = f"{float(distribution.mean):z.2f}".rstrip("0").rstrip(".")
    cells: list[str | Span] = [Span(name, "strong"), f"mean {mean}"]
    if at_least is not None:
        cells.append(f"at least {at_least}: {_chance(distribution.at_least(at_least))}")
    if at_most is not None:
        cells.append(f"at most {at_most}: {_chance(distribution.at_most(at_most))}")
    return cells


def _chance(chance: Fraction) -> str:
    exact = short(chance) if 0 < chance < 1 else ""
    return f"{percent(chance)} ({exact})" if exact else percent(chance)


def odds_json(
    name: str, distribution: Distribution, at_least: int | None = None, at_most: int | None = None
) -> dict[str, object]:
    found: dict[str, object] = {
        "expression": name,
        "outcomes": distribution.outcomes,
        "rest": distribution.rest,
        "mean": distribution.mean,
    }
    if at_least is not None:
        found["at_least"] = distribution.at_least(at_least)
    if at_most is not None:
        found["at_most"] = distribution.at_most(at_most)
    return found


def odds_csv(named: Mapping[str, Distribution]) -> str:
    """A row for every total, with each chance as a decimal and then as a fraction."""
    rows = []
    for total in sorted({total for each in named.values() for total in each.weights}):
        chances = [each.outcomes.get(total, Fraction(0)) for each in named.values()]
        row: list[Cell] = [total, *map(float, chances), *chances]
        rows.append(row)
    return as_csv(["total", *named, *(f"{name} exactly" for name in named)], rows)
