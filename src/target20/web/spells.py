"""What the spell forms share: their rows of terms, and the forecast beside them."""

from target20.model.magic import Forecast
from target20.present.magic import hint_text
from target20.rules.magic.terms import SELF, spoken
from target20.web.inputs import Inputs
from target20.web.replies import Reply
from target20.web.visit import Visit


def rows(inputs: Inputs, *columns: str) -> list[tuple[str, ...]]:
    return list(zip(*(inputs.values.get(column, []) for column in columns), strict=False))


def names_in(inputs: Inputs) -> list[str]:
    """The true names that are ticked and the rows that are filled in, as they would be typed."""
    written = [
        f"{text or SELF.text}:{way},{kind},{extent}"
        for text, way, kind, extent in rows(inputs, "text", "way", "kind", "extent")
        if text or kind == SELF.kind
    ]
    return inputs.all("true[]") + written


def forecast_reply(visit: Visit, forecast: Forecast) -> Reply:
    hints = [hint_text(hint) for hint in forecast.hints]
    return visit.fragment(
        "magic/forecast.html", forecast=forecast, words=spoken(forecast.spell), hints=hints
    )
