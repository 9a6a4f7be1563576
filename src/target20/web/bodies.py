"""What the API's requests carry."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from target20.campaign.fields import check_input
from target20.errors import Malformed
from target20.model import codec
from target20.web.forms import json_object
from target20.web.visit import LONGEST_TOKEN

S = TypeVar("S", bound=Struct)

Token = Annotated[
    str, Meta(max_length=LONGEST_TOKEN, description="Any unique text. It is accepted only once.")
]
Seen = Annotated[
    int | None, Meta(description="Refuse if the turn has changed since this revision.")
]
Faces = Annotated[list[int] | None, Meta(description="The faces, in the order rolled.")]


class Once(Struct, kw_only=True, forbid_unknown_fields=True):
    """Put back what was last undone."""

    token: Token = ""


class Trying(Struct, forbid_unknown_fields=True):
    """An action whose odds are wanted."""

    fields: dict[str, Any] = {}


class Doing(Once, kw_only=True):
    """An action. Only the referee may give `dice`, `seed` or `ask`."""

    fields: dict[str, Any] = {}
    dice: Faces = None
    seed: Annotated[int, Meta(ge=0)] | None = None
    ask: bool = False
    choices: list[str] = []
    seen: Seen = None


class Answering(Once, kw_only=True):
    """Give a waiting action its faces or its choice. With no values, the program supplies them."""

    values: list[int | str] = []
    number: int | None = None
    seen: Seen = None


class Spending(Once, kw_only=True):
    """Spend a hero point or an action die on a roll that has just been seen."""

    who: str
    on: int | None = None


class Undoing(Once, kw_only=True):
    """Take back the newest action; if `number` is given, only if that is the newest."""

    number: int | None = None


class Amending(Once, kw_only=True):
    """Change or strike an older action, and run the later ones again."""

    number: int
    fields: dict[str, Any] = {}
    dice: Faces = None
    strike: bool = False
    preview: bool = False


def parse(kind: type[S], body: bytes) -> S:
    values = json_object(body)
    check_input(values, "The request")
    try:
        return codec.convert(values, kind)
    except msgspec.ValidationError as error:
        raise Malformed(f"{error}.") from None
