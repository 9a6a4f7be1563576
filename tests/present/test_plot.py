import pytest

from target20.present.plot import MOST_POINTS, VIEWS, plot_dice


@pytest.mark.parametrize(
    ("view", "sixteenths"),
    [
        ("exactly", [1, 2, 3, 4, 3, 2, 1]),
        ("at-least", [16, 15, 13, 10, 6, 3, 1]),
        ("at-most", [1, 3, 6, 10, 13, 15, 16]),
    ],
)
def test_the_chart_and_its_table_show_the_chances(view, sixteenths):
    plot = plot_dice(["2d4"], view)
    points, top = plot.series[0].points, plot.up[-1][1]
    assert [16 * point.chance for point in points] == sixteenths
    assert [16 * chances[0] for _, chances in plot.rows] == sixteenths
    heights = [16 * top * (100 - point.y) / 100 for point in points]
    assert heights == pytest.approx(sixteenths, abs=0.01)
    assert all(x == points[total - 2].x for x, total in plot.across)


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("texts", [["7"], ["-d6", "4dF"], ["d6!"], ["d100*d100", "d2"], ["100d20"]])
def test_any_dice_fit_the_frame(texts, view):
    plot = plot_dice(texts, view)
    assert plot.across
    for series in plot.series:
        assert 0 < len(series.points) <= MOST_POINTS + 1
        assert all(0 <= point.x <= 100 and 0 <= point.y <= 100 for point in series.points)
        if view == "exactly":
            assert sum(point.chance for point in series.points) == pytest.approx(1, abs=0.001)
