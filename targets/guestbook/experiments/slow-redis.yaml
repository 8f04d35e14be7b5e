name: slow-redis
hypothesis: When Redis slows down, the guestbook gives up on it after 100ms and still shows its page.
target: guestbook
duration: 8s
faults:
  - {type: toxic, at: 2s, duration: 4s, service: redis, toxic: latency, attributes: {latency: 600}}
expect:
  - {signal: latency_p90, request: read, during: fault, at_most: 400ms}
  - {signal: availability, request: read, at_least: 100%}
  - {signal: degraded, request: read, during: recovery, at_most: 0%}
control:
  set: {target.services.web.env.CACHE_TIMEOUT: "5"}
  must_fail: [latency_p90]
