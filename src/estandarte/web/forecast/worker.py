"""Bot seasons in a process of their own, at the lowest priority, so that pages and deadlines never wait for them.

The process reads a trial as JSON, and writes a line of JSON for each seed from its first argument up to its second.
"""

import os
import subprocess
import sys
import threading
from collections.abc import Generator
from contextlib import suppress
from datetime import timedelta
from tempfile import TemporaryFile

import msgspec

from estandarte.campaign.forecast import Trial, play_season


def play_in_process(trial: str, seeds: range, longest: timedelta) -> Generator[object, None, None]:
    """As many seasons as the time allows."""
    command = [sys.executable, "-P", "-m", __name__, str(seeds.start), str(seeds.stop)]
    with TemporaryFile() as source:  # a pipe would break if the time ran out before the trial was read
        source.write(trial.encode())
        source.seek(0)
        child = subprocess.Popen(command, stdin=source, stdout=subprocess.PIPE)
    timed_out = threading.Event()

    def stop() -> None:
        timed_out.set()
        child.kill()

    timer = threading.Timer(longest.total_seconds(), stop)
    timer.daemon = True
    timer.start()
    with child:
        assert child.stdout is not None
        try:
            yield from (msgspec.json.decode(line) for line in child.stdout if line.endswith(b"\n"))
            if child.wait() and not timed_out.is_set():
                raise subprocess.CalledProcessError(child.returncode, command)
        finally:
            timer.cancel()
            child.kill()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    trial = msgspec.json.decode(sys.stdin.buffer.read(), type=Trial)
    with suppress(BrokenPipeError, KeyboardInterrupt):  # the server has stopped
        for seed in range(int(sys.argv[1]), int(sys.argv[2])):
            os.write(sys.stdout.fileno(), msgspec.json.encode(play_season(trial, seed)) + b"\n")
