import pytest


def slow(*values):
    """Parameters that only `--slow` tries."""
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]
