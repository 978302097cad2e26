"""`estandarte generals`."""

import typer

app = typer.Typer(help="Generals, the two-player siege game.", no_args_is_help=True)
