"""`estandarte map`."""

import typer

app = typer.Typer(help="Make and import campaign maps.", no_args_is_help=True)
