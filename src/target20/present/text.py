"""Lines of text with a meaning attached to each part, for the terminal and the page to style."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple
from unicodedata import combining, east_asian_width

Style = Literal["", "strong", "dim", "good", "great", "bad", "warn", "dropped"]


class Span(NamedTuple):
    text: str
    style: Style = ""


Line = list[Span]


def plain(line: Line) -> str:
    return "".join(span.text for span in line)


def heading(text: str) -> Line:
    return [Span(text, "strong")]


def signed(amount: int | float) -> str:
    """`+2½` or `−4`."""
    whole, rest = divmod(abs(amount), 1)
    size = f"{int(whole) or ''}½" if rest == 0.5 else f"{abs(amount):.10g}"
    return ("−" if amount < 0 else "+") + size


def percent(chance: Fraction | float) -> str:
    """A chance that is neither impossible nor certain never reads as 0% or 100%."""
    if 0 < chance < 0.0001:
        return "<0.01%"
    if 0.9999 < chance < 1:
        return ">99.99%"
    places = 1 if 0.01 <= chance <= 0.99 else 2
    return f"{float(chance) * 100:.{places}f}".rstrip("0").rstrip(".") + "%"


def bar(share: Fraction | float, room: int = 30) -> str:
    full, eighths = divmod(round(share * room * 8), 8)
    return "█" * full + " ▏▎▍▌▋▊▉"[eighths].strip()


def width(text: str) -> int:
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)


def columns(
    rows: Iterable[Sequence[str | Span]], align: str = "", header: Sequence[str] = ()
) -> list[Line]:
    """A table. `align` has `<` or `>` for each column; the default is to the left."""
    cells = [[Span(title, "dim") for title in header]] if header else []
    cells += [[Span(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    widths: dict[int, int] = {}
    for row in cells:
        for place, cell in enumerate(row):
            widths[place] = max(widths.get(place, 0), width(cell.text))
    lines = []
    for row in cells:
        line: Line = []
        for place, cell in enumerate(row):
            gap = Span(" " * (widths[place] - width(cell.text)))
            line += [gap, cell] if align[place : place + 1] == ">" else [cell, gap]
            line.append(Span("  "))
        while line and not line[-1].text.strip():
            line.pop()
        lines.append(line)
    return lines


def chances(outcomes: dict[str, Fraction]) -> list[Line]:
    """Named outcomes, each with its chance, a bar, and the fraction if that is short."""
    rows = [
        (name, percent(chance), Span(bar(chance), "good"), Span(short(chance), "dim"))
        for name, chance in outcomes.items()
    ]
    return columns(rows, "<>")


def short(chance: Fraction) -> str:
    return str(chance) if chance.denominator < 10**10 else ""
