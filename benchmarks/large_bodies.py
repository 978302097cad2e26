"""What it costs a real server to refuse a guest's large request. `python benchmarks/large_bodies.py`, on Linux."""

import http.client
import os
import sys
import tempfile
from contextlib import suppress
from itertools import chain, repeat
from pathlib import Path
from urllib.parse import urlsplit

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.nodes import Node

MB = 1 << 20
START, END = b'--x\r\nContent-Disposition: form-data; name="archive"; filename="a"\r\n\r\n', b"\r\n--x--\r\n"


def usage(pid: int) -> tuple[float, float]:
    """Seconds of CPU so far, and MB in memory."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / MB


def send(url: str, megabytes: int) -> int:
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    length = len(START) + megabytes * MB + len(END)
    headers = {"Content-Type": "multipart/form-data; boundary=x", "Content-Length": str(length)}
    with suppress(ConnectionError):  # the answer may come before all is sent
        connection.request("POST", "/import/", chain([START], repeat(bytes(MB), megabytes), [END]), headers)
    return connection.getresponse().status


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Node(Path(folder)) as node:
        node.ready()
        send(node.url, 4)  # loads the templates
        for megabytes in (4, 258, 300):
            seconds, memory = usage(node.process.pid)
            status = send(node.url, megabytes)
            seconds_after, memory_after = usage(node.process.pid)
            print(f"{megabytes} MB: {status}, {seconds_after - seconds:.2f} s, {memory_after - memory:+.0f} MB")


if __name__ == "__main__":
    main()
