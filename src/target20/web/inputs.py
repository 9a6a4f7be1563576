"""What a request brought: its query, its form, its files and its body."""

from collections.abc import Iterable
from typing import NamedTuple

from litestar.datastructures import UploadFile

from target20.campaign.fields import check_input
from target20.errors import Malformed
from target20.web.replies import AnyRequest

FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")


class Upload(NamedTuple):
    name: str
    content: bytes


class Inputs:
    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        self.values: dict[str, list[str]] = {}
        self.files: dict[str, Upload] = {}
        self.body = b""  # unless it was a form
        for name, value in pairs:
            self.add(name, value)

    def add(self, name: str, value: str) -> None:
        self.values.setdefault(name, []).append(value.replace("\r\n", "\n").strip())

    def all(self, name: str) -> list[str]:
        return [value for value in self.values.get(name, []) if value]

    def text(self, name: str, default: str = "") -> str:
        """The last value of this name that is not empty."""
        return [default, *self.all(name)][-1]

    def switch(self, name: str) -> bool:
        return self.text(name).lower() in ("on", "true", "1")

    def number(self, name: str) -> int | None:
        text, place = self.text(name), name.lstrip("_")
        if not text:
            return None
        try:
            number = int(text.replace("−", "-"))
        except ValueError:
            raise Malformed(f"{place}: '{text}' is not a whole number.") from None
        check_input(number, place)
        return number

    def bounded(self, name: str, low: int, high: int, default: int | None = None) -> int:
        """With no default, it must be given."""
        number = self.number(name) if self.text(name) else default
        if number is None or not low <= number <= high:
            raise Malformed(f"{name.capitalize()} must be from {low:,} to {high:,}.")
        return number

    def under(self, prefix: str) -> dict[str, str]:
        """The values whose names are `prefix.KEY`, by key."""
        names = [name for name in self.values if name.startswith(f"{prefix}.") and self.text(name)]
        return {name.removeprefix(f"{prefix}."): self.text(name) for name in names}


async def read(request: AnyRequest) -> Inputs:
    inputs = Inputs(request.query_params.multi_items())
    if request.method == "GET":
        return inputs
    if request.content_type[0] not in FORMS or request.scope["path"].startswith("/api/"):
        inputs.body = await request.body()
        return inputs
    for name, value in (await request.form()).multi_items():
        if isinstance(value, UploadFile):
            inputs.files[name] = Upload(value.filename, await value.read())
        else:
            inputs.add(name, value or "")
    return inputs
