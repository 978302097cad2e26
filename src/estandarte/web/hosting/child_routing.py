"""Which process answers a request."""

import socket
import threading
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.db import connection
from django.urls import reverse

from estandarte.web.hosting.child_requests import Application, InALastingChild, Spawner, in_a_new_child
from estandarte.web.hosting.request_lanes import IN_A_CHILD, Lane, current_lane


class WithChildren:
    """Slow requests go to children. So does a page that comes while this process is busy, which uses a second core."""

    def __init__(self, site: Application, listener: socket.socket) -> None:
        reverse("home")  # every view is imported here, and not again by each child
        self._site, self._spawner = site, Spawner(site, listener)
        self._in_page_child = InALastingChild(self._spawner)
        self._page_child_in_use, self._answering = threading.Lock(), set[int]()
        connection.ensure_connection()  # by which other nodes know that this one is there

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Any:
        lane = current_lane.get()
        if lane in IN_A_CHILD:
            return in_a_new_child(self._spawner, environ, start_response)
        if environ["PATH_INFO"].startswith(settings.STATIC_URL):
            return self._site(environ, start_response)
        with ExitStack() as afterwards:
            if lane is Lane.PAGES and self._answering and self._page_child_in_use.acquire(blocking=False):
                afterwards.callback(self._page_child_in_use.release)
                return self._in_page_child(environ, start_response)
            self._answering.add(thread := threading.get_ident())
            afterwards.callback(self._answering.remove, thread)
            return self._site(environ, start_response)
