"""The web server, and the addresses at which it can be reached."""

import ipaddress
import socket
import sys
from io import BytesIO
from typing import Any

import ifaddr
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from waitress.server import BaseWSGIServer, create_server

from estandarte.formats.errors import BadInput
from estandarte.web.hosting.child_routing import WithChildren
from estandarte.web.hosting.request_lanes import LaneDispatcher

PROXY_HEADERS = {"x-forwarded-for", "x-forwarded-proto"}
SWITCH_SECONDS = 0.0005  # each query gives up the interpreter, and a busy thread keeps it this long


class _Handler(WSGIHandler):
    def __call__(self, environ: Any, start_response: Any) -> Any:
        response = super().__call__(environ, start_response)
        # Django and waitress each leave it to the other to drop HEAD's body, which a proxy would take for a reply.
        if environ["REQUEST_METHOD"] != "HEAD":
            return response
        response.close()
        return BytesIO()


def listen(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def web_server(listener: socket.socket, *, with_children: bool = sys.platform == "linux") -> BaseWSGIServer:
    """Only a process that has no other threads yet can have children."""
    from estandarte.web.hosting.bodies import BoundedChannel  # it needs the models, and `listen` comes before them

    sys.setswitchinterval(SWITCH_SECONDS)
    proxy = trusted_proxy(listener)
    # Only the last address in the header counts: the proxy adds that one, and a visitor can forge the others.
    trust: dict[str, Any] = {"trusted_proxy": proxy, "trusted_proxy_headers": PROXY_HEADERS} if proxy else {}
    server = create_server(
        WithChildren(_Handler(), listener) if with_children else _Handler(),
        sockets=[listener],
        _dispatcher=LaneDispatcher(),
        connection_limit=500,
        asyncore_use_poll=True,
        ident="Estandarte",
        **trust,
        recv_bytes=64 * 1024,
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = BoundedChannel
    return server


def trusted_proxy(listener: socket.socket) -> str:
    """Where requests come from, if through a proxy. On loopback, that can only be this machine."""
    if settings.PROXY or not settings.BEHIND_HTTPS:
        return str(settings.PROXY)
    if not is_loopback(listener):
        raise BadInput(
            "ESTANDARTE_URL is https, so a proxy must stand in front. "
            "Give the proxy's IP address in ESTANDARTE_PROXY, or drop --host if it is on this machine."
        )
    return "::1" if listener.family == socket.AF_INET6 else "127.0.0.1"


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def addresses(listener: socket.socket) -> list[str]:
    """Where to point a browser: first from this machine, then from the local network."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if ipaddress.ip_address(host).is_unspecified:
        hosts = ["::1"] if ":" in host else ["127.0.0.1", *_network_hosts()]
    return [f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}" for name in hosts]


def _network_hosts() -> list[str]:
    """This machine's IPv4 addresses, asked of the system with nothing sent."""
    found = [str(address.ip) for adapter in ifaddr.get_adapters() for address in adapter.ips if address.is_IPv4]
    return [host for host in found if not host.startswith(("127.", "169.254."))]
