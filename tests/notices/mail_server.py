"""A mail server on the loopback interface, which refuses the commands that it is told to."""

import threading
from contextlib import contextmanager
from socketserver import StreamRequestHandler, ThreadingTCPServer


class MailServer(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.refusals = {}  # the answer to a command. The end of a mail is "."
        self.commands, self.mails = [], []

    @contextmanager
    def running(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        with self:
            yield self
            self.shutdown()


class _Handler(StreamRequestHandler):
    def handle(self):
        self.answer("220 Ready")
        for line in self.rfile:
            self.server.commands.append(line.decode().strip())
            command = line[:4].decode().upper()
            if command == "DATA":
                self.answer("354 Go on")
                command, mail = ".", b"".join(iter(self.rfile.readline, b".\r\n"))
                if command not in self.server.refusals:
                    self.server.mails.append(mail.decode())
            self.answer(self.server.refusals.get(command, "221 Bye" if command == "QUIT" else "250 OK"))

    def answer(self, text):
        self.wfile.write(f"{text}\r\n".encode())
