"""A stand-in on loopback for a chat service's webhooks."""

import json
import secrets
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ChatService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.prefix = f"http://127.0.0.1:{self.server_port}/hooks/"
        self.received = defaultdict(list)
        """By address, the body of every request."""
        self.answers = defaultdict(list)
        """By address, the status and headers of the next answers. None hangs up. Then it is 204."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def new_address(self):
        return self.prefix + secrets.token_hex(8)

    def texts(self, address):
        """What a reader of Discord would see."""
        return [post["content"].replace("\\", "") for post in self.received[address]]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        address = f"http://127.0.0.1:{self.server.server_port}{self.path}"
        body = self.rfile.read(int(self.headers["content-length"] or 0))
        self.server.received[address].append(json.loads(body or "{}"))
        waiting = self.server.answers[address]
        if answer := waiting.pop(0) if waiting else (204, {}):
            self.send_response(answer[0])
            for name, value in answer[1].items():
                self.send_header(name, value)
            self.end_headers()

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass
