"""One stylesheet and one script, each joined from `static/base/` and then `static/pages/`."""

from functools import cache
from pathlib import Path

STATIC = Path(__file__).with_name("static")


@cache
def assets() -> dict[str, tuple[str, str]]:
    """The text and the media type of each file under /static/."""
    # A block keeps each page's names to itself.
    scripts = [*_texts("base/*.js"), *(f"{{\n{text}}}" for text in _texts("pages/*.js"))]
    return {
        "site.css": ("\n".join(_texts("base/*.css") + _texts("pages/*.css")), "text/css"),
        "site.js": ("\n".join(['"use strict";', *scripts]), "text/javascript"),
        "icon.svg": ("".join(_texts("icon.svg")), "image/svg+xml"),
    }


def _texts(pattern: str) -> list[str]:
    return [path.read_text("utf-8") for path in sorted(STATIC.glob(pattern))]
