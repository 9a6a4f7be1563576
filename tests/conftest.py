import json
import shlex

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from target20.campaign.campaign import Campaign
from target20.cli.main import t20 as command

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


class Terminal:
    """Runs `t20` in this process, in an empty folder."""

    def run(self, line, input=None):
        args = shlex.split(line) if isinstance(line, str) else line
        return CliRunner().invoke(command, args, input, catch_exceptions=False, prog_name="t20")

    def __call__(self, line, input=None):
        result = self.run(line, input)
        assert result.exit_code == 0, result.output
        return result.output

    def json(self, line, input=None):
        result = self.run(f"{line} --json", input)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def refused(self, line, input=None):
        result = self.run(line, input)
        assert (result.exit_code, result.stdout) == (2, ""), result.output
        return result.stderr


@pytest.fixture
def t20(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("T20_CAMPAIGN", raising=False)
    return Terminal()


@pytest.fixture
def runic():
    """An empty Runic campaign in memory."""
    with Campaign.create(game="runic") as campaign:
        yield campaign


@pytest.fixture
def modern():
    """An empty Modern campaign in memory."""
    with Campaign.create(game="modern") as campaign:
        yield campaign
