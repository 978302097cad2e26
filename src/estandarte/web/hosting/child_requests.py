"""On Linux, child processes answer the requests that in a thread would hold the interpreter which orders need.

A child shares only the database, as another node would. A process with threads cannot fork safely, so children come
from a spawner: a copy of the server made before its threads, which shares its memory and never opens the database.
"""

import gc
import logging
import os
import pickle
import shutil
import signal
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from io import BufferedIOBase
from tempfile import SpooledTemporaryFile
from typing import Any

from django.core.handlers.wsgi import LimitedStream
from django.db import connections

SLOW_NICENESS = 10
CHUNK_BYTES = 256 * 1024

Application = Callable[[dict[str, Any], Any], Any]

log = logging.getLogger(__name__)


class Spawner:
    """Make it before any thread starts."""

    def __init__(self, application: Application, listener: socket.socket) -> None:
        self.application = application
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        connections.close_all()
        gc.freeze()  # or a child's first collection would walk, and so copy, all of Django
        with theirs:
            _fork(partial(_spawn, application, theirs), closing_first=[self._socket, listener])

    def new_child(self, niceness: int) -> socket.socket | None:
        """It answers one request after another, and ends when this socket is closed."""
        ours, theirs = socket.socketpair()
        try:
            with theirs:
                socket.send_fds(self._socket, [bytes([niceness])], [theirs.fileno()])
        except ConnectionError:
            log.error("The process that starts slow requests has died. Pages may be slow until a restart")
            ours.close()
            return None
        return ours


def in_a_new_child(spawner: Spawner, environ: dict[str, Any], start_response: Any) -> Any:
    """For slow work: the child has a low priority, and by ending it gives back all the memory that it took."""
    if child := spawner.new_child(SLOW_NICENESS):
        with child:
            return _ask(child, environ, start_response)
    return spawner.application(environ, start_response)


class InALastingChild:
    """For one page at a time. The child starts when it is first needed, and stays, with its caches."""

    def __init__(self, spawner: Spawner) -> None:
        self._spawner = spawner
        self._child: socket.socket | None = None

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Any:
        self._child = self._child or self._spawner.new_child(niceness=0)
        if self._child:
            try:
                return _ask(self._child, environ, start_response)
            except Exception:
                log.exception("The child process that draws pages has failed, and another will take its place")
                self._child.close()
                self._child = None
        return self._spawner.application(environ, start_response)  # a page may be asked for twice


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
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # nobody asks how a child ended
    while (message := socket.recv_fds(server, 1, 1))[1]:
        (niceness,), (descriptor,) = message[:2]
        with socket.socket(fileno=descriptor) as asker:
            _fork(partial(_answer_all, application, asker, niceness), closing_first=[server])
    os.killpg(os.getpid(), signal.SIGKILL)  # the server has ended, however it did, and so do its children


def _ask(child: socket.socket, environ: dict[str, Any], start_response: Any) -> Any:
    """The answer is spooled, so that a slow download holds no thread, and none is cut short."""
    sent, answer = environ["wsgi.input"], SpooledTemporaryFile(4 * CHUNK_BYTES)  # noqa: SIM115 - the server closes it
    texts = {name: value for name, value in environ.items() if isinstance(value, str)}
    with child.makefile("rwb") as stream:
        pickle.dump((texts, sent.seek(0, os.SEEK_END)), stream)
        sent.seek(0)
        shutil.copyfileobj(sent, stream)
        stream.flush()
        status, headers = pickle.load(stream)
        for chunk in iter(partial(pickle.load, stream), None):
            answer.write(chunk)
    start_response(status, headers)
    answer.seek(0)
    return environ["wsgi.file_wrapper"](answer)


def _answer_all(application: Application, asker: socket.socket, niceness: int) -> None:
    os.nice(niceness)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # this one does ask, of the process that draws a PNG
    with suppress(ConnectionError, EOFError), asker.makefile("rwb") as stream:  # the server may end at any moment
        while asker.recv(1, socket.MSG_PEEK):
            environ, body_bytes = pickle.load(stream)
            body = environ["wsgi.input"] = LimitedStream(stream, body_bytes)  # type: ignore[arg-type]  # it only reads
            with closing(application(environ, partial(_start_response, body, stream))) as response:
                for chunk in response:
                    pickle.dump(chunk, stream)
            pickle.dump(None, stream)
            stream.flush()


def _start_response(body: LimitedStream, stream: BufferedIOBase, status: str, headers: list[tuple[str, str]]) -> None:
    while body.read(CHUNK_BYTES):  # the server reads nothing until it has sent all of a body, even a refused one
        pass
    pickle.dump((status, headers), stream)
