"""The tables of combat results."""

from target20.model.content import Entry


class Results(Entry, kw_only=True):
    """One table."""
