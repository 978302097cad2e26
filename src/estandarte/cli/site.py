"""The commands that run and look after the site."""

import gc
import os
import signal
import socket
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from estandarte.formats.errors import BadInput

app = typer.Typer()

DataFolder = Annotated[
    Path | None, typer.Option("--data", metavar="DIR", help="Where the site keeps its data.", show_default="./data")
]


@app.command()
def serve(
    data: DataFolder = None,
    host: Annotated[str, typer.Option(help="Where to listen; 0.0.0.0 lets in phones on your network.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8000,
    demo: Annotated[bool, typer.Option("--demo", help="Serve throwaway leagues in mid-season.")] = False,
) -> None:
    """Serve the site."""
    from estandarte.web.hosting import environment, server

    if demo and data:
        raise BadInput("--demo never opens real data, so it cannot be used with --data.")
    for stop in (signal.SIGTERM, signal.SIGINT):  # a shell's background job starts with SIGINT ignored
        signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        try:
            listener = stack.enter_context(server.listen(host, port))
        except OSError as error:
            raise BadInput(f"cannot listen on {host}, port {port}: {error.strerror}. Try --host or --port.") from None
        # A machine on a network goes by names that it cannot know; on loopback, a strange name is a trick.
        has_name = server.is_loopback(listener) or environment.site_url().startswith("https:")
        names = f"localhost,127.0.0.1,[::1],{host}" if has_name else "*"
        os.environ.setdefault("ESTANDARTE_HOSTS", names)
        if demo:
            data = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="estandarte-demo-")))
        _open(data or Path("data"), demo, as_node=True)
        if demo:
            from estandarte.web.demo.league import populate_all

            populate_all()
        _run(listener, demo)


@app.command()
def check(
    data: DataFolder = None,
    deploy: Annotated[bool, typer.Option("--deploy", help="Also check what a public server needs.")] = False,
) -> None:
    """Check the site's settings and its way to the database. It changes nothing."""
    from django.core.checks import run_checks

    from estandarte.web import postgresql
    from estandarte.web.hosting import startup

    folder = data or Path("data")
    with _reaching(folder):
        startup.look_at_data(folder)
        postgresql.require_unicode()
        postgresql.require_same_key()
    faults = [fault for fault in run_checks(include_deployment_checks=deploy) if not fault.is_silenced()]
    for fault in sorted(faults, key=lambda fault: str(fault.id)):
        print(f"{fault.id}: {fault.msg} {fault.hint or ''}".strip())
    if faults:
        raise typer.Exit(1)
    print("No problems found.")


@app.command()
def reset_link(name: Annotated[str, typer.Argument(help="The account's name.")], data: DataFolder = None) -> None:
    """Print a password-reset link, for an administrator who is locked out."""
    folder = data or Path("data")
    if not (os.environ.get("DATABASE_URL") or (folder / "estandarte.sqlite3").exists()):
        raise BadInput(f"{folder}: no site keeps its data here. Give the --data that `serve` uses.")
    _open(folder, demo=False)
    from estandarte.web.accounts import actions as accounts
    from estandarte.web.models import User

    try:
        user = User.objects.get_by_natural_key(name)
    except User.DoesNotExist:
        raise BadInput(f"no account is called “{name}”.") from None
    link = accounts.issue_reset_link(user, by=None)
    print(f"Open this path on your site within {accounts.RESET_LINK_HOURS} hours: {link}")


def _open(folder: Path, demo: bool, as_node: bool = False) -> None:
    from estandarte.web import postgresql
    from estandarte.web.hosting import startup

    with _reaching(folder):
        startup.open_data(folder, demo=demo)
        if as_node:
            postgresql.join_nodes()
        startup.bring_up_to_date()


@contextmanager
def _reaching(folder: Path) -> Iterator[None]:
    from django.db import DatabaseError

    try:
        yield
    except (OSError, DatabaseError) as error:
        if isinstance(error, DatabaseError) and os.environ.get("DATABASE_URL"):
            raise BadInput(f"cannot use the database of DATABASE_URL: {' '.join(str(error).split())}") from None
        raise BadInput(f"{folder}: cannot keep the site's data here: {getattr(error, 'strerror', error)}") from None


def _run(listener: socket.socket, demo: bool) -> None:
    from django.conf import settings
    from django.db import DatabaseError, connection

    from estandarte.web import jobs
    from estandarte.web.accounts import first_link
    from estandarte.web.hosting import housekeeping, server

    web = server.web_server(listener)
    here, *network = server.addresses(listener)
    home = settings.SITE_URL or here
    lines = [f"Estandarte is at {home}/"]
    if settings.SITE_URL:
        lines.append(f"It listens at {here}/")
    else:
        lines += [f"Phones on your network can open {address}/" for address in network]
    if demo:
        lines.append("This is a demo: everything in it is thrown away when it stops.")
    elif link := first_link.issue():
        lines.append(f"Make the first administrator with this one-time link: {home}{link}")
    # On a full disk there is still a site to read.
    with suppress(DatabaseError):
        housekeeping.begin()
    with closing(connection), jobs.workers():
        print(*lines, "Press Ctrl-C to stop.", sep="\n", flush=True)
        gc.freeze()  # or each full collection walks all of Django, and stalls every request
        web.run()
