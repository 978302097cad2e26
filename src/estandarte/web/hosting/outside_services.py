"""The operator's settings for other people's services: a mail server, and signing in with Discord."""

from collections.abc import Mapping
from email.utils import parseaddr
from typing import NamedTuple

from django.core.mail.message import sanitize_address

from estandarte.formats.errors import BadInput

_PORTS = {"starttls": 587, "tls": 465, "none": 25}


class MailServer(NamedTuple):
    host: str  # empty if the site sends no mail
    port: int
    security: str
    user: str
    password: str
    sender: str


def mail_server(environment: Mapping[str, str]) -> MailServer:
    def read(name: str) -> str:
        return environment.get(f"ESTANDARTE_MAIL_{name}", "").strip()

    host, port, security = read("HOST"), read("PORT"), read("SECURITY").lower() or "starttls"
    sender = read("FROM") or read("USER")
    if security not in _PORTS:
        raise BadInput(f"ESTANDARTE_MAIL_SECURITY must be starttls, tls or none, not {security!r}.")
    if port and not (port.isdecimal() and 0 < int(port) < 2**16):
        raise BadInput(f"ESTANDARTE_MAIL_PORT must be a port's number, not {port!r}.")
    password = environment.get("ESTANDARTE_MAIL_PASSWORD", "")
    server = MailServer(host, int(port or _PORTS[security]), security, read("USER"), password, sender)
    if host:
        _require_usable(server)
    return server


def _require_usable(server: MailServer) -> None:
    if not _is_address(server.sender):
        example = 'such as Liga <liga@example.org>. Put "quotes" round a name that has a comma'
        raise BadInput(f"Set ESTANDARTE_MAIL_FROM to the address that the site's mail comes from, {example}.")
    for name, value in ("USER", server.user), ("PASSWORD", server.password):
        if not value.isascii():
            raise BadInput(f"ESTANDARTE_MAIL_{name} can hold only ASCII: signing in fails with accents or ñ.")
    if server.port == _PORTS["tls"] and server.security != "tls":
        raise BadInput("ESTANDARTE_MAIL_PORT 465 speaks TLS from the start. Set ESTANDARTE_MAIL_SECURITY=tls.")
    if server.port == _PORTS["starttls"] and server.security == "tls":
        raise BadInput("ESTANDARTE_MAIL_PORT 587 starts in the clear. Set ESTANDARTE_MAIL_SECURITY=starttls.")


def _is_address(text: str) -> bool:
    try:
        return "@" in parseaddr(sanitize_address(text, "utf-8"))[1]  # as Django will read it for each mail
    except ValueError:
        return False


def discord_provider(environment: Mapping[str, str]) -> dict[str, object]:
    """As django-allauth wants it. With no APP, the site does not offer it."""
    client, secret = (environment.get(f"ESTANDARTE_DISCORD_{name}", "").strip() for name in ("CLIENT_ID", "SECRET"))
    if bool(client) != bool(secret):
        raise BadInput("Set both ESTANDARTE_DISCORD_CLIENT_ID and ESTANDARTE_DISCORD_SECRET, or neither.")
    return {"SCOPE": ["identify"], "APP": {"client_id": client, "secret": secret}} if client else {}
