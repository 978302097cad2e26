"""A trial as JSON on standard input, to a line of JSON for each season, from the first argument up to the second.

It is a process of its own, at the lowest priority, so that the server's pages and deadlines never wait for bots.
"""

import os
import sys
from contextlib import suppress

import msgspec

from estandarte.campaign.forecast import Trial, play_season

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    trial = msgspec.json.decode(sys.stdin.buffer.read(), type=Trial)
    with suppress(BrokenPipeError, KeyboardInterrupt):  # the server has stopped
        for seed in range(int(sys.argv[1]), int(sys.argv[2])):
            os.write(sys.stdout.fileno(), msgspec.json.encode(play_season(trial, seed)) + b"\n")
