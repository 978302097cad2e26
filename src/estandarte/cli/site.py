"""The commands that run and look after the site."""

import os
import signal
import socket
import tempfile
from contextlib import ExitStack, suppress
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
    demo: Annotated[bool, typer.Option("--demo", help="Serve a throwaway league in mid-season.")] = False,
) -> None:
    """Serve the site."""
    from estandarte.web import server

    if demo and data:
        raise BadInput("--demo never opens real data, so it cannot be used with --data.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        try:
            listener = stack.enter_context(server.listen(host, port))
        except OSError as error:
            raise BadInput(f"cannot listen on {host}, port {port}: {error.strerror}. Try --host or --port.") from None
        # A machine on a network goes by names that it cannot know; on loopback, a strange name is a trick.
        names = f"localhost,127.0.0.1,[::1],{host}" if server.is_loopback(listener) else "*"
        os.environ.setdefault("ESTANDARTE_HOSTS", names)
        if demo:
            data = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="estandarte-demo-")))
        _open(data or Path("data"), demo)
        if demo:
            from estandarte.web.league.demo import populate

            populate()
        _run(listener, demo)


@app.command()
def reset_link(name: Annotated[str, typer.Argument(help="The account's name.")], data: DataFolder = None) -> None:
    """Print a password-reset link, for an administrator who is locked out."""
    folder = data or Path("data")
    if not (folder / "secret-key").exists() and not (folder / "estandarte.sqlite3").exists():
        raise BadInput(f"{folder}: no site keeps its data here. Give the --data that `serve` uses.")
    _open(folder, demo=False)
    from estandarte.web.accounts import resets
    from estandarte.web.models import User

    try:
        user = User.objects.get_by_natural_key(name)
    except User.DoesNotExist:
        raise BadInput(f"no account is called “{name}”.") from None
    print(f"Open this path on your site within {resets.VALID_HOURS} hours: {resets.issue(user, by=None)}")


def _open(folder: Path, demo: bool) -> None:
    from django.db import DatabaseError

    from estandarte.web import startup

    try:
        startup.open_data(folder, demo=demo)
        startup.bring_up_to_date()
    except (OSError, DatabaseError) as error:
        raise BadInput(f"{folder}: cannot keep the site's data here: {getattr(error, 'strerror', error)}") from None


def _run(listener: socket.socket, demo: bool) -> None:
    from django.db import connection

    from estandarte.web import jobs, server
    from estandarte.web.accounts import first

    web = server.web_server(listener)
    here, *network = server.addresses(listener)
    lines = [f"Estandarte is at {here}/", *(f"Phones on your network can open {address}/" for address in network)]
    if demo:
        lines.append("This is a demo: everything in it is thrown away when it stops.")
    elif link := first.issue():
        lines.append(f"Make the first administrator with this one-time link: {here}{link}")
    connection.close()
    with jobs.workers():
        print(*lines, "Press Ctrl-C to stop.", sep="\n", flush=True)
        web.run()
