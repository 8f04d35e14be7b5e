"""A guestbook. It knows nothing of the mesh that it runs in."""

import os
import urllib.request

import redis
from flask import Flask, request
from flask.typing import ResponseReturnValue

app = Flask(__name__)
timeout = float(os.environ["CACHE_TIMEOUT"])
entries = redis.Redis.from_url(
    os.environ["CACHE_URL"], socket_timeout=timeout, socket_connect_timeout=timeout
)


@app.get("/")
def read() -> ResponseReturnValue:
    try:
        return b"\n".join(entries.lrange("entries", 0, 9)), {"content-type": "text/plain"}
    except redis.RedisError:
        # This header is optional. With it, the `degraded` signal counts the answer.
        return "The entries will be back shortly.", {"x-meshdrill-degraded": "1"}


@app.post("/")
def sign() -> ResponseReturnValue:
    with urllib.request.urlopen("http://spam-filter:8080/check", request.get_data(), timeout=2):
        entries.lpush("entries", request.get_data())
    return "", 201


@app.get("/healthz")
def healthz() -> ResponseReturnValue:
    return "ok"
