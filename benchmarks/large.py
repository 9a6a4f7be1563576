"""Commands and pages on a campaign ten times the usual size: `python -m benchmarks.large`."""

import shlex
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx

from benchmarks.table import served
from target20 import Campaign, demo

USUAL = (5, 20)  # heroes, and sessions of 100 actions
LARGE = (50, 200)
RUNS = 3

COMMANDS = [
    *("show", "show Ana", "check Ana stealth", "check party stealth", "hero new Zed"),
    *("set Ana STR=12", "note hello", "time +1d", "rules", "rules set xp-cap=off"),
    *("fight", "fight attack", "fight auto --to-end", "attack Ana orc", "bestiary"),
    *("simulate party '3 orcs' --fights 1000", "fame Ana", "fame seize '3 goats' --by Ana"),
    *("xp list Ana", "xp award", "spell show", "log", "log --all", "undo", "session recap"),
    *("chronicle", "sheet Ana -o ana.pdf --force", "export", "backup"),
]
PAGES = [
    *("/", "/log", "/heroes", "/hero/Ana", "/fight", "/magic", "/fame", "/build", "/players"),
    *("/house", "/bestiary", "/do", "/files", "/odds", "/calculators", "/rules", "/api/log"),
]


def _play(path: Path, heroes: int, sessions: int) -> None:
    """Three heroes come to every session, which has a fight, checks, loot and a night's rest."""
    with demo() as campaign:
        campaign.do("fight end")
        party = [hero.name for hero in campaign.heroes()]
        for number in range(heroes - len(party)):
            campaign.do("hero new", name=f"Hero {number}", seed=number)
        for session in range(sessions):
            _session(campaign, party, session)
        campaign.do("fight start", foes=["3 orcs"], seed=1)
        campaign.save_as(path)


def _session(campaign: Campaign, party: list[str], seed: int) -> None:
    campaign.do("session end")
    campaign.do("session start", present=party)
    campaign.do("fight start", foes=["2 sheep"], seed=seed)
    campaign.do("fight auto", to_end=True, seed=seed)
    campaign.do("fight end")
    campaign.do("time", span="1 week", anyway=True, seed=seed)
    for number in range(4):
        campaign.do("fame seize", wealth=f"{number + 1} goats", by=party)
    for number in range(90):
        campaign.do("check", who=party[number % 3], skill="Perception", seed=seed * 100 + number)


def _milliseconds(work, before=lambda: None) -> float:
    times = []
    for _ in range(RUNS):
        before()
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return median(times) * 1000


def _times(size: tuple[int, int]) -> dict[str, float]:
    times = {}
    with TemporaryDirectory() as folder:
        kept, path = Path(folder, "kept"), Path(folder, "saga.t20")
        _play(kept, *size)

        def restore() -> None:
            shutil.copy(kept, path)
            subprocess.run("sync", check=True)

        run = partial(subprocess.run, cwd=folder, check=True, input=b"", capture_output=True)
        for typed in COMMANDS:
            line = [sys.executable, "-m", "target20", *shlex.split(typed)]
            times[f"t20 {typed}"] = _milliseconds(partial(run, line), restore)
        restore()
        with served(path) as links, httpx.Client(trust_env=False, follow_redirects=True) as browser:
            home = browser.get(links[0]).url
            for page in PAGES:
                address = home.join(page)
                times[page] = _milliseconds(lambda url=address: browser.get(url).raise_for_status())
    return times


if __name__ == "__main__":
    usual, large = _times(USUAL), _times(LARGE)
    print("| command or page | usual | ten times | ratio |\n|---|--:|--:|--:|")
    for work, small in usual.items():
        print(f"| `{work}` | {small:,.0f} ms | {large[work]:,.0f} ms | {large[work] / small:.1f} |")
