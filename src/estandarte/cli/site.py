"""The commands that run and look after the site."""

import typer

app = typer.Typer()
