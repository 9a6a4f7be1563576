from target20.cli.call import Call
from target20.cli.output import say
from target20.cli.registry import after
from target20.model.log import Outcome
from target20.present.sheet import sheet_lines


@after("hero new")
def show_new_hero(call: Call, outcome: Outcome) -> None:
    say([[], *sheet_lines(outcome.result)])
