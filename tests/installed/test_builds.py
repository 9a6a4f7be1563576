"""Installs outside the checkout. Compiling takes minutes, so `make test-installed` runs these."""

import os
import re
import subprocess
import sys
import venv
from pathlib import Path

import httpx
import pytest

from tests.whole_session import Installed, play_a_session

ROOT = Path(__file__).parents[2]
SIMULATIONS = [
    '"4 raiders" "4 orcs"',
    '"3 heroes, 1 magician" "1 troll, 2 elves" --range 40 --rule hit-points=core',
    '"3 heroes" "3 thugs" --game modern',
]


def install(what, folder, **environment):
    venv.create(folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python", "install", "--quiet"]
    subprocess.run([*pip, "--no-cache-dir", what], check=True, env=os.environ | environment)
    return folder / "bin/t20"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source distribution, as `python -m build` does."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return install(next(folder.glob("*.whl")), folder / "venv")


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    """From a git URL, on a machine whose compiler does not work."""
    return install(f"git+{ROOT.as_uri()}", tmp_path_factory.mktemp("git") / "venv", CC="false")


@pytest.mark.parametrize(("build", "mode"), [("wheel", "compiled"), ("from_git", "interpreted")])
def test_it_installs_and_plays(build, mode, request, tmp_path):
    t20 = Installed(request.getfixturevalue(build), tmp_path)
    assert f"({mode})" in t20("--version")
    play_a_session(t20)


def test_the_wheel_serves_its_pages_and_the_rules(wheel, tmp_path):
    Installed(wheel, tmp_path)("demo city.t20 --game modern")
    line = [wheel, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = next(filter(None, (re.search(r"http://\S+", said) for said in server.stdout)))[0]
            with httpx.Client(follow_redirects=True, trust_env=False) as browser:
                table = browser.get(link)
                assert table.status_code == 200
                assert "Fame" in browser.get(table.url.join("/rules/fame")).text
        finally:
            server.terminate()


@pytest.mark.parametrize("sides", SIMULATIONS)
def test_compiled_and_interpreted_agree(sides, wheel, from_git, tmp_path):
    compiled, plain = Installed(wheel, tmp_path), Installed(from_git, tmp_path)
    for options in ("--fights 300", "--replay 7"):
        line = f"simulate {sides} --seed 1 {options}"
        assert compiled.json(line) == plain.json(line)


def test_the_suite_passes_compiled(wheel):
    """mypyc checks annotations at run time, so compiled code can fail where the source does not."""
    (site,) = wheel.parents[1].glob("lib/*/site-packages")
    environment = os.environ | {"PYTHONPATH": str(site)}
    version = [sys.executable, "-m", "target20", "--version"]
    assert b"(compiled)" in subprocess.check_output(version, env=environment)
    suite = [sys.executable, "-m", "pytest", "-q", "-n", "auto", "--ignore", "tests/browser"]
    subprocess.run(suite, cwd=ROOT, env=environment, check=True)
