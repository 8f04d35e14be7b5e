name: guestbook
description: >-
  Real code beside a stand-in: a Flask application, a Redis, and a pretend spam filter.
  Locally it needs redis-server and `pip install redis`.
entry: web
services:
  web:
    replicas: 2
    port: 8080
    directory: web
    # The local runtime uses this command. ${MESHDRILL_PYTHON} is the Python that runs meshdrill.
    command: ["${MESHDRILL_PYTHON}", -m, flask, run, --host, "${HOST}", --port, "${PORT}"]
    # With --runtime docker, the image is built from this folder.
    build: .
    env:
      CACHE_URL: redis://${REDIS_HOST}:${REDIS_PORT}
      CACHE_TIMEOUT: "0.1"
    ready: /healthz
    calls: [redis, spam-filter]
  redis:
    protocol: tcp
    port: 6379
    command: exec redis-server --bind $HOST --port $PORT --save ""
    image: redis:7-alpine
  spam-filter:
    port: 8080
    latency: 5ms
load:
  rate: 40/s
  requests:
    - {name: read, path: /, weight: 4}
    - {name: sign, method: POST, path: /, body: Hello}
