name: deadline
hypothesis: When api slows down, it drops what its caller would no longer wait for, and its work still counts.
about:
  incident: A queue of requests whose callers have given up
  defence: A deadline that travels with the request
  line: "deadline: {min_left: 300ms}"
target:
  entry: web
  services:
    web: {deadline: 700ms, calls: [api]}
    api:
      workers: 1
      latency: 10ms
      # It has no budget of its own: all that it knows of the time left comes from web.
      deadline: {min_left: 300ms}
duration: 7s
load: {rate: 30/s}
faults:
  - {type: slow_pod, at: 1s, duration: 4s, service: api, latency: 100ms}
expect:
  # Work begins with 300ms left and takes 100ms.
  - {signal: wasted_work, service: api, at_most: 0}
  # Of 120 requests, 40 are served in the 4s, and the 12 of the last 400ms are still queued when they end.
  - {signal: expired_work, service: api, at_least: 60, at_most: 78}
  - {signal: throughput, during: fault, at_least: 10/s}
  - {signal: availability, during: recovery, at_least: 100%}
control:
  set: {target.services.api.deadline: null}
  must_fail: [wasted_work, expired_work, throughput]
