"""`estandarte campaign`."""

import typer

app = typer.Typer(help="The map campaign.", no_args_is_help=True)
