"""The one error that every reader raises."""


class BadInput(Exception):
    """Input that cannot be used. The message is for the person who gave it, and names the place and the cause."""
