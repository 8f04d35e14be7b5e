"""A user's own service. It calls each URL in CALLS, and knows nothing of meshdrill."""

import os
import time
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        self.send_response(200 if self.path.startswith("/ready") else self.work())
        self.send_header("Content-Length", "0")
        self.end_headers()

    def work(self):
        if token := os.environ.get("WANTS_TOKEN"):
            print("given", self.headers["Authorization"], flush=True)
            if self.path == "/die":
                os._exit(1)
            return 200 if self.headers["Authorization"] == token else 401
        until = time.thread_time() + float(os.environ.get("CPU_SECONDS", 0))
        while time.thread_time() < until:
            pass
        try:
            for url in os.environ.get("CALLS", "").split():
                urllib.request.urlopen(url, timeout=2).close()
        except OSError:
            return 500
        return 200

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 512


Server((os.environ["HOST"], int(os.environ["PORT"])), Handler).serve_forever()
