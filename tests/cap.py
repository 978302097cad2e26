"""Running a reader in a child process that has one second of CPU and 100 MB more than it started with."""

import gc
import multiprocessing
import resource
import signal
from pathlib import Path

from estandarte.formats.errors import BadInput

SECONDS, MEGABYTES = 1, 100
TRIES = 3  # a shared machine sometimes runs at half its speed, and never at double
TOO_SLOW = "KILLED by SIGPROF"


def refusal_under_cap(read, *arguments):
    """The message of the BadInput that `read` raises, or else what happened instead."""
    outcomes = (_once(read, arguments) for _try in range(TRIES))
    return next((outcome for outcome in outcomes if outcome != TOO_SLOW), TOO_SLOW)


def _once(read, arguments):
    forking = multiprocessing.get_context("fork")
    ours, theirs = forking.Pipe()
    child = forking.Process(target=lambda: theirs.send(_capped(read, arguments)))
    child.start()
    child.join()
    return ours.recv() if child.exitcode == 0 else f"KILLED by {signal.Signals(-child.exitcode).name}"


def _capped(read, arguments):
    gc.set_threshold(700, 10, 10)  # as in a server, and not as in the rest of the suite
    size = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize() + (MEGABYTES << 20)
    resource.setrlimit(resource.RLIMIT_AS, (size, size))
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        read(*arguments)
    except BadInput as fault:
        return str(fault)
    except Exception as error:
        return f"RAISED {type(error).__name__}"
    finally:
        left, _interval = signal.setitimer(signal.ITIMER_PROF, 0)
        print(f"{SECONDS - left:.2f} s of CPU", flush=True)
    return "ACCEPTED"
