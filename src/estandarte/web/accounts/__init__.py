"""Signing up and in, the first administrator, and password-reset links."""
