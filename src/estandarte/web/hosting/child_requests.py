"""On Linux, a slow request is answered by a child process of low priority, which then ends.

In a thread it would hold the interpreter that pages and orders need. A child shares only the database, as another node
would, and gives back all the memory that it took. A process with threads cannot fork safely, so children come from a
spawner: a copy of the server made before its threads, which shares its memory and never opens the database.
"""

import gc
import logging
import os
import pickle
import shutil
import signal
import socket
from collections.abc import Callable
from contextlib import closing
from functools import partial
from io import BufferedIOBase
from tempfile import SpooledTemporaryFile
from typing import Any

from django.db import connections

NICENESS = 10
CHUNK_BYTES = 256 * 1024

Application = Callable[[dict[str, Any], Any], Any]

log = logging.getLogger(__name__)


class InChildren:
    """A WSGI application that runs another in children. Make it before any thread starts."""

    def __init__(self, application: Application, listener: socket.socket) -> None:
        self._application = application
        self._spawner, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        connections.close_all()
        gc.freeze()  # or a child's first collection would walk, and so copy, all of Django
        with theirs:
            _fork(partial(_spawn, application, theirs), closing_first=[self._spawner, listener])

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Any:
        ours, theirs = socket.socketpair()
        with ours:
            try:
                with theirs:
                    socket.send_fds(self._spawner, [b"."], [theirs.fileno()])
            except ConnectionError:
                log.error("The process that starts slow requests has died. Pages may be slow until a restart")
                return self._application(environ, start_response)
            return _ask(ours, environ, start_response)


def _fork(work: Callable[[], None], closing_first: list[socket.socket]) -> None:
    if os.fork():
        return
    try:
        for inherited in closing_first:
            inherited.close()
        work()
    except Exception:
        log.exception("A child process has failed")
    finally:
        os._exit(0)  # the rest of the stack is the parent's to unwind


def _spawn(application: Application, server: socket.socket) -> None:
    os.setpgrp()
    os.nice(NICENESS)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # nobody asks how a child ended
    while descriptors := socket.recv_fds(server, 1, 1)[1]:
        with socket.socket(fileno=descriptors[0]) as asker:
            _fork(partial(_answer, application, asker), closing_first=[server])
    os.killpg(os.getpid(), signal.SIGKILL)  # the server has ended, however it did, and so do its children


def _ask(child: socket.socket, environ: dict[str, Any], start_response: Any) -> Any:
    """The answer is spooled, so that a slow download holds no thread, and none is cut short."""
    body = SpooledTemporaryFile(4 * CHUNK_BYTES)  # noqa: SIM115 - the server closes it
    with child.makefile("rwb") as stream:
        pickle.dump({name: value for name, value in environ.items() if isinstance(value, str)}, stream)
        shutil.copyfileobj(environ["wsgi.input"], stream)
        stream.flush()
        child.shutdown(socket.SHUT_WR)
        status, headers = pickle.load(stream)
        for chunk in iter(partial(pickle.load, stream), None):
            body.write(chunk)
    start_response(status, headers)
    body.seek(0)
    return environ["wsgi.file_wrapper"](body)


def _answer(application: Application, asker: socket.socket) -> None:
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # this one does ask, of the process that draws a PNG
    with asker.makefile("rwb") as stream:
        environ = pickle.load(stream) | {"wsgi.input": stream}
        with closing(application(environ, partial(_start_response, stream))) as response:
            for chunk in response:
                pickle.dump(chunk, stream)
        pickle.dump(None, stream)


def _start_response(stream: BufferedIOBase, status: str, headers: list[tuple[str, str]]) -> None:
    while stream.read(CHUNK_BYTES):  # the server reads nothing until it has sent all of a body, even a refused one
        pass
    pickle.dump((status, headers), stream)
