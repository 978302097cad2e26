"""Each sort of request has threads of its own, so that a crowd of slow ones never keeps an order waiting.

The threads are few. They share one interpreter, where requests that run together all finish late.
"""

from contextlib import nullcontext
from contextvars import ContextVar
from enum import Enum, auto
from typing import Any

from django.urls import Resolver404, resolve
from waitress.channel import HTTPChannel
from waitress.task import ThreadedTaskDispatcher

from estandarte.web.arrivals import Arrival


class Lane(Enum):
    PAGES = auto()
    ORDERS = auto()  # one at a time, since those of a league would only wait for each other's lock
    CHANGES = auto()
    PASSWORDS = auto()
    PHOTOS = auto()
    PICTURES = auto()  # one at a time, since each can take a core for seconds and hundreds of megabytes
    SLOW = auto()


THREADS = {
    Lane.PAGES: 2,
    Lane.ORDERS: 1,
    Lane.CHANGES: 2,
    Lane.PASSWORDS: 1,
    Lane.PHOTOS: 2,
    Lane.PICTURES: 1,
    Lane.SLOW: 2,
}
IN_A_CHILD = {Lane.PICTURES, Lane.SLOW}  # hashing a password and decoding a photo let go of the interpreter
LARGE_BODY_BYTES = 100_000  # more than any form without a file

current_lane: ContextVar[Lane] = ContextVar("lane", default=Lane.PAGES)  # of the thread that is answering

# By the name of the route.
SECRET_ORDERS = {
    "api:give_order",
    "api:own_plan",
    "api:save_plan",
    "api:withdraw_order",
    "league:cancel_order",
    "league:change_plan",
    "league:orders",
    "league:plan",
    "league:proxy_order",
    "league:proxy_plan",
}
SLOW_TO_READ = {
    "league:export",
    "league:generated_map",
    "league:ledgers_sheet",
    "league:poster_svg",
}
SLOW_TO_CHANGE = {
    "import",
    "generals:computer",
    "league:archive",
    "league:create",
    "league:delete",
    "league:delete_with_backup",
    "league:import_map",
    "league:import_positions",
    "league:import_roster",
    "league:import_veterans",
    "league:new_map",
    "league:next_season",
    "league:redraw_map",
}
WITH_A_PASSWORD = {
    "account_change_password",
    "account_login",
    "account_set_password",
    "account_signup",
    "delete_account",
    "first_administrator",
    "use_reset_link",
}


def lane_of(method: str, path: str, body_bytes: int = 0) -> Lane:
    try:
        route = resolve(path).view_name
    except Resolver404:
        route = ""
    if route == "league:poster_png" or (route == "league:upload_picture" and not _only_reads(method)):
        return Lane.PICTURES
    if route in SLOW_TO_READ or (route in SLOW_TO_CHANGE and not _only_reads(method)):
        return Lane.SLOW
    if body_bytes > LARGE_BODY_BYTES:
        return Lane.PHOTOS
    if _only_reads(method):
        return Lane.PAGES
    if route in SECRET_ORDERS:
        return Lane.ORDERS
    return Lane.PASSWORDS if route in WITH_A_PASSWORD else Lane.CHANGES


def _only_reads(method: str) -> bool:
    return method in ("GET", "HEAD")


class LaneDispatcher(ThreadedTaskDispatcher):
    """In the place of Waitress's single pool of threads."""

    def __init__(self) -> None:
        self._pools = {lane: ThreadedTaskDispatcher() for lane in Lane}
        for lane, pool in self._pools.items():
            pool.set_thread_count(THREADS[lane])

    def add_task(self, task: Any) -> None:
        request = task.requests[0]
        if request.error:  # it has no method or path to go by
            self._pools[Lane.PAGES].add_task(task)
            return
        lane = lane_of(request.command, request.path, request.body_bytes_received)
        has_deadline = not (_only_reads(request.command) or lane in IN_A_CHILD)
        waiting: Any = _WaitingRequest(task, lane, Arrival() if has_deadline else None)
        self._pools[lane].add_task(waiting)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        for pool in self._pools.values():
            pool.set_thread_count(0)
        for pool in self._pools.values():
            pool.shutdown(cancel_pending, timeout)
        return cancel_pending


class _WaitingRequest:
    def __init__(self, channel: HTTPChannel, lane: Lane, arrival: Arrival | None) -> None:
        self._channel, self._lane, self._arrival = channel, lane, arrival

    def service(self) -> None:
        current_lane.set(self._lane)
        with self._arrival.answering() if self._arrival else nullcontext():
            self._channel.service()

    def cancel(self) -> None:
        if self._arrival:
            self._arrival.drop()
        self._channel.cancel()
