"""Secrets that travel in links. Only their digests are stored, so a copy of the database opens nothing."""

import hashlib
import secrets


def new_token() -> str:
    # Chat programs eat the underscores of URL-safe base64.
    return secrets.token_hex(20)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
