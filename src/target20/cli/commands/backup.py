from datetime import date
from itertools import count
from pathlib import Path

import click

from target20.cli.call import Call
from target20.cli.registry import command


@command("backup", "\nbefore-the-dragon.t20.bak")
@click.argument("file", type=click.Path(path_type=Path), required=False, help="The copy to make.")
def backup(call: Call, file: Path | None) -> None:
    """Make a consistent copy of the campaign, even during play."""
    campaign = call.campaign
    # The default does not end in .t20, so the campaign is still the only one in its folder.
    names = (Path(f"{campaign.store.path}.{date.today()}-{number}.bak") for number in count(1))
    path = file or next(name for name in names if not name.exists())
    campaign.save_as(path)
    call.show({"file": str(path)}, [f"Copied the campaign to {path}. Open it with -c."])
