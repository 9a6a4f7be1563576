"""Where the marks of a chart go. Every place is a percentage of its width or height."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import ceil, lcm
from typing import NamedTuple

from target20.dice.distribution import Distribution
from target20.dice.odds import odds
from target20.dice.weights import Weights
from target20.errors import Refusal, TooBig
from target20.present.distribution import Band, Running, bands, odds_csv, round_step

VIEWS = ("exactly", "at-least", "at-most")
MOST_SERIES = 6
MOST_POINTS = 120
MOST_MARKERS = 45
ROOM_FOR_DIGITS = 32  # along the foot of a chart on a phone


class Point(NamedTuple):
    x: float
    y: float
    label: str
    chance: float


class Series(NamedTuple):
    name: str
    points: list[Point]
    markers: list[Point]
    mean: float
    lowest: int
    highest: int | None  # none if it explodes


class Plot(NamedTuple):
    view: str
    series: list[Series]
    step: int  # how many totals make one point
    slot: float  # the width of one point
    across: list[tuple[float, int]]  # the ticks
    up: list[tuple[float, float]]
    rows: list[tuple[str, list[float]]]  # the same chances as a table


def plot(
    named: Mapping[str, Distribution], view: str = "exactly", start: int | None = None
) -> Plot:
    """The chart begins at `start`, or else at the lowest total."""
    running = [Running(each) for each in named.values()]
    totals = _totals(running, endless=any(each.rest for each in named.values()))
    if start is not None:
        totals = range(start, max(start + 1, totals.stop), totals.step)
    curves = [_curve(each, totals, view) for each in running]
    up = _ticks_up(max(chance for curve in curves for chance in curve.values()))
    slot = 100 / len(totals)

    def x(total: int) -> float:
        return round(((total - totals.start) / totals.step + 0.5) * slot, 2)

    series = []
    for (name, each), curve in zip(named.items(), curves, strict=True):
        points = [
            Point(
                x(total), round(100 - 100 * chance / up[-1], 2), _label(total, totals, view), chance
            )
            for total, chance in curve.items()
        ]
        markers = points[:: ceil(len(totals) / MOST_MARKERS)]
        highest = None if each.rest else max(each.weights)
        series.append(Series(name, points, markers, float(each.mean), min(each.weights), highest))
    return Plot(
        view=view,
        series=series,
        step=totals.step,
        slot=slot,
        across=[(x(total), total) for total in _ticks_across(totals)],
        up=[(round(100 - 100 * chance / up[-1], 2), chance) for chance in up],
        rows=[(band.label, _chances(band, view)) for band in bands(list(named.values()))],
    )


def distribution_of(chances: Mapping[int, Fraction]) -> Distribution:
    whole = lcm(*(chance.denominator for chance in chances.values()))
    weights = {total: int(chance * whole) for total, chance in chances.items() if chance}
    return Distribution(Weights(weights, whole))


def plot_dice(texts: Sequence[str], view: str) -> Plot:
    return plot(_odds_of(texts), view)


def dice_csv(texts: Sequence[str]) -> bytes:
    return odds_csv(_odds_of(texts)).encode("utf-8-sig")


def _odds_of(texts: Sequence[str]) -> dict[str, Distribution]:
    if len(texts) > MOST_SERIES:
        raise TooBig(f"Compare {MOST_SERIES} expressions at most.")
    named = {}
    for number, text in enumerate(texts, 1):
        try:
            named[text] = odds(text)
        except Refusal as refusal:
            raise type(refusal)(f"Expression {number}: {refusal}") from None
    return named


def _totals(running: list[Running], endless: bool) -> range:
    """The first total of each point. A long range loses its rare ends."""
    ends = [(each.totals[0], each.totals[-1]) for each in running]
    if endless or any(high - low > MOST_POINTS / 2 for low, high in ends):
        ends = [each.body() for each in running]
    low, high = min(low for low, _ in ends), max(high for _, high in ends)
    step = round_step((high - low + 1) / MOST_POINTS)
    return range(low - low % step, high + 1, step)


def _curve(running: Running, totals: range, view: str) -> dict[int, float]:
    if view == "at-least":
        return {total: float(1 - running.below(total)) for total in totals}
    if view == "at-most":
        return {total: float(running.below(total + 1)) for total in totals}
    return {
        total: float(running.below(total + totals.step) - running.below(total))
        for total in totals
        if running.totals[0] - totals.step < total <= running.totals[-1]
    }


def _label(total: int, totals: range, view: str) -> str:
    if view == "exactly" and totals.step > 1:
        return f"{total} to {total + totals.step - 1}"
    return f"{view.replace('-', ' ')} {total}"


def _chances(band: Band, view: str) -> list[float]:
    pairs = zip(band.chances, band.at_least, strict=True)
    if view == "at-most":
        return [float(1 - at_least + chance) for chance, at_least in pairs]
    return [float(each) for each in (band.at_least if view == "at-least" else band.chances)]


def _ticks_up(tallest: float) -> list[float]:
    thousandths = round_step(1000 * tallest / 5)
    return [n * thousandths / 1000 for n in range(max(1, ceil(1000 * tallest / thousandths)) + 1)]


def _ticks_across(totals: range) -> range:
    digits = max(len(str(totals[0])), len(str(totals[-1])))
    step = round_step(len(totals) * totals.step * (digits + 1) / ROOM_FOR_DIGITS)
    ticks = range(totals[0] + -totals[0] % step, totals[-1] + 1, step)
    return ticks or totals[:1]
