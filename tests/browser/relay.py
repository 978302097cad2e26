"""A phone's signal: a relay in front of the site, which a test can cut. The service worker cannot get round it."""

import select
import socket
import socketserver
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Signal(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.site = ("127.0.0.1", urlsplit(site).port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.is_up = True
        self.fails_after_a_post = False  # the site gets the form, and the phone never hears
        self.posts = 0
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        signal, phone, has_posted = self.server, self.request, False
        with suppress(OSError), socket.create_connection(signal.site) as site:
            while True:
                source = select.select([phone, site], [], [])[0][0]
                data = source.recv(65536)
                if source is site and has_posted and signal.fails_after_a_post:
                    signal.is_up = signal.fails_after_a_post = False
                if not (data and signal.is_up):
                    return
                if data.startswith(b"POST "):
                    has_posted, signal.posts = True, signal.posts + 1
                (site if source is phone else phone).sendall(data)
