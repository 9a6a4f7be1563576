"""The faces of real dice, as people type them."""

from collections.abc import Sequence

from target20.errors import Malformed


def faces(values: Sequence[int | str]) -> list[int]:
    """Numbers with commas or spaces between them."""
    words = " ".join([str(value) for value in values]).replace(",", " ").split()
    for word in words:
        if not word.isdecimal() or len(word) > 12:
            raise Malformed(f"'{word}' is not the face of a die. Type them like 19,4.")
    return [int(word) for word in words]
