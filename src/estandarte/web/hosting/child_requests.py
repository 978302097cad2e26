"""A slow request is answered by a child process of low priority, which then ends.

In a thread it would hold the interpreter that pages and orders need. The child shares only the database, as another
node would, and gives back all the memory that it took.
"""

import multiprocessing
import os
import pickle
import shutil
import signal
import socket
import sys
from contextlib import closing
from functools import partial
from io import BufferedIOBase
from tempfile import SpooledTemporaryFile
from typing import Any

NICENESS = 10
CHUNK_BYTES = 256 * 1024

_processes: Any = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
# A child imports the command's own script again, and so `estandarte.cli`.
_processes.set_forkserver_preload(["estandarte.cli", "estandarte.web.hosting.loaded_site"])


def answer_in_child(environ: dict[str, Any], start_response: Any) -> Any:
    """A WSGI application. The answer is spooled, so that a slow download holds no thread, and none is cut short."""
    ours, theirs = socket.socketpair()
    variables = {name: value for name, value in environ.items() if isinstance(value, str)}
    child = _processes.Process(target=_answer, args=(theirs, variables), daemon=True)
    body = SpooledTemporaryFile(4 * CHUNK_BYTES)  # noqa: SIM115 - the server closes it
    with ours, ours.makefile("rwb") as stream:
        with theirs:
            child.start()
        shutil.copyfileobj(environ["wsgi.input"], stream)
        stream.flush()
        ours.shutdown(socket.SHUT_WR)
        status, headers = pickle.load(stream)
        for chunk in iter(partial(pickle.load, stream), None):
            body.write(chunk)
    start_response(status, headers)
    body.seek(0)
    return environ["wsgi.file_wrapper"](body)


def _answer(parent: socket.socket, variables: dict[str, Any]) -> None:
    from estandarte.web.hosting.loaded_site import application

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends its children
    if sys.platform != "win32":
        os.nice(NICENESS)
    with parent, parent.makefile("rwb") as stream:
        response = application(variables | {"wsgi.input": stream}, partial(_start_response, stream))
        with closing(response):  # which deletes the uploaded files
            for chunk in response:
                pickle.dump(chunk, stream)
        pickle.dump(None, stream)


def _start_response(stream: BufferedIOBase, status: str, headers: list[tuple[str, str]]) -> None:
    while stream.read(CHUNK_BYTES):  # the parent reads nothing until it has sent all of a body, even a refused one
        pass
    pickle.dump((status, headers), stream)
