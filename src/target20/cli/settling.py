"""Walking the referee through the end of a fight."""

from collections.abc import Callable
from typing import Any

from target20.campaign.actions.fight.settling import Settle
from target20.campaign.fields import build, pairs
from target20.cli.asking import read_line
from target20.cli.call import Call
from target20.cli.output import say
from target20.errors import Refusal
from target20.model.fame import Settlement
from target20.names import match
from target20.present.settlement import foe_lines, gain_lines

FATES = ("slay", "bind", "release")
Terms = dict[str, Any]


def walk(call: Call) -> None:
    """Ask for each choice, with the proposal as its default. Nothing is saved before the end."""
    try:
        terms = _Walk(call).terms()
    except EOFError:
        terms = None
    if terms is None:
        say(["Nothing is settled. `t20 fight settle` starts again."], err=True)
    else:
        call.submit(build(Settle, terms))


class _Walk:
    def __init__(self, call: Call) -> None:
        self.call = call
        self.agreed: Terms = {fate: [] for fate in FATES}
        self.proposal = self._preview({})

    def terms(self) -> Terms | None:
        say(foe_lines(self.proposal.foes), err=True)
        for foe in self.proposal.foes:
            if foe.fate:
                self._ask_fate(foe.name, foe.fate)
        loot = self.proposal.loot or "none"
        self._ask(f"Loot [{loot}]> ", lambda typed: {"loot": typed} if typed else {})
        if self.proposal.loot or any(foe.fate == "bind" for foe in self.proposal.foes):
            self._ask("Are the spoils safely home? [yes]> ", lambda typed: {"away": _is_no(typed)})
        while True:
            say(["", *gain_lines(self.proposal)], err=True)
            typed = self._ask("Accept? yes, no, or a change such as NAME=12 [yes]> ", self._changes)
            if "=" not in typed:
                return None if _is_no(typed) else self.agreed

    def _ask_fate(self, name: str, proposed: str) -> None:
        def read(typed: str) -> Terms:
            fate = match(typed or proposed, FATES, "fate")
            return {fate: [*self.agreed[fate], name]}

        self._ask(f"{name}: slay, bind or release? [{proposed}]> ", read)

    def _changes(self, typed: str) -> Terms:
        if "=" in typed:
            return {"fame": self.agreed.get("fame", {}) | pairs([typed], "fame")}
        _is_no(typed)
        return {}

    def _ask(self, prompt: str, read: Callable[[str], Terms]) -> str:
        """Ask until the answer makes terms that the rules accept."""
        while True:
            typed = read_line(prompt)
            try:
                terms = self.agreed | read(typed)
                self.proposal, self.agreed = self._preview(terms), terms
                return typed
            except Refusal as refusal:
                say([str(refusal)], err=True)

    def _preview(self, terms: Terms) -> Settlement:
        settlement: Settlement = self.call.campaign.preview(build(Settle, terms)).result
        return settlement


def _is_no(typed: str) -> bool:
    return match(typed or "yes", ("yes", "no"), "answer") == "no"
