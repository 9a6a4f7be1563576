import sys
from pathlib import Path

from tests.whole_session import Installed, play_a_session


def test_a_session_from_start_to_finish(tmp_path):
    play_a_session(Installed(Path(sys.executable).with_name("t20"), tmp_path))
