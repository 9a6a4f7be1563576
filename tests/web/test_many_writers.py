"""Eight processes and the server write to one file at once."""

import subprocess
import sys

from target20 import Campaign

WRITERS = 8
EACH = 25
WRITER = """
import sys
from target20.cli.main import t20
print("ready", flush=True)
sys.stdin.readline()
for number in range(int(sys.argv[2])):
    span = f"{int(sys.argv[3]) + number}s"
    t20(["-c", sys.argv[1], "time", span], standalone_mode=False)
"""


def test_no_action_is_lost_or_doubled(tmp_path, serve):
    path = tmp_path / "saga.t20"
    table = serve(Campaign.create(path))
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    writers = [
        subprocess.Popen(
            [sys.executable, "-c", WRITER, path, str(EACH), str(1 + EACH * n)], **pipes
        )
        for n in range(WRITERS)
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()

    # Every action moves the clock by a different number of seconds.
    api, total = table.api(), (WRITERS + 1) * EACH
    for seconds in range(WRITERS * EACH + 1, total + 1):
        reply = api.post("/api/actions/time", json={"fields": {"span": f"{seconds}s"}}, timeout=60)
        assert reply.is_success, reply.text
    for writer in writers:
        assert (writer.communicate(timeout=120)[1], writer.returncode) == (b"", 0)

    spans = sorted(int(entry.fields["span"][:-1]) for entry in table.campaign.log())
    assert spans == list(range(1, total + 1))
    with table.campaign.look() as look:
        assert look.clock.seconds == total * (total + 1) // 2
