"""Fetching all that a person can reach by links."""

import re
from collections import Counter
from html import unescape
from io import BytesIO
from math import inf
from zipfile import ZipFile

UNSTABLE = re.compile(rb'(csrfmiddlewaretoken" value="|X-CSRFToken": ")\w+')
RULE = re.compile(r"(?<=/)[RH]-[\w-]+")
SLOW_COPY = "map.png?print"  # the same drawing as map.svg, in a second and a half
NUMBER_OR_RULE = re.compile(rf"\d+|{RULE.pattern}")


def crawl(client, start, alike=inf, rules=inf):
    """Everything that can be reached by links from the league's home page.

    Of addresses that differ only in their numbers or their rule, it takes the first `alike`. Most of a league's
    addresses are those of single rules, and of each kind of these it takes the first `rules`.
    """
    found, queue, taken = {}, [start, "/", "/leagues/"], Counter()
    while queue:
        most = min(alike, rules) if RULE.search(address := queue.pop()) else alike
        if address not in found and taken[kind := NUMBER_OR_RULE.sub("", address)] < most:
            taken[kind] += 1
            response = client.get(address)
            is_page = "html" in response.get("Content-Type", "")
            body = b"".join(response.streaming_content) if response.streaming else response.content
            found[address] = response.status_code, UNSTABLE.sub(rb"\1", body) if is_page else comparable(body)
            links = re.findall(r'href="([^"#]+)', body.decode()) if is_page else []
            queue += [unescape(link) for link in links if link.startswith(start) and not link.endswith(SLOW_COPY)]
    return found


def comparable(download):
    """An archive's members, since its own bytes hold the time at which it was made."""
    if not download.startswith(b"PK"):
        return download
    with ZipFile(BytesIO(download)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name != "docProps/core.xml"}
