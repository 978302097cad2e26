"""Every route of the site."""

from django.urls import get_resolver


def routes(resolver=None, path="", namespace=""):
    """Each route's name and its pattern."""
    for entry in (resolver or get_resolver()).url_patterns:
        pattern = path + str(entry.pattern)
        if hasattr(entry, "url_patterns"):
            yield from routes(entry, pattern, f"{namespace}{entry.namespace}:" if entry.namespace else namespace)
        else:
            yield f"{namespace}{entry.name}", pattern
