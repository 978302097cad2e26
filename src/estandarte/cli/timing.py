"""`estandarte timing`."""

import typer

app = typer.Typer(help="Malifaux timing and odds (second edition).", no_args_is_help=True)
