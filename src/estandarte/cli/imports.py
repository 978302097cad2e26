"""`estandarte roster` and `estandarte army`."""

import typer

rosters = typer.Typer(help="Sign-up sheets.", no_args_is_help=True)
armies = typer.Typer(help="Army lists.", no_args_is_help=True)
