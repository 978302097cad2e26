"""Released migrations import this name from here."""

from estandarte.web.tokens import new_token as new_token
