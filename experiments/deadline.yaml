name: deadline
hypothesis: When api slows down, it drops requests that would miss their deadline, so none of its work is wasted.
about:
  incident: A service works on requests whose callers have given up
  defence: A deadline that is passed on with the request
  line: "deadline: {min_left: 300ms}"
target:
  entry: web
  services:
    web: {deadline: 700ms, calls: [api]}
    api:
      workers: 1
      latency: 10ms
      # api has no budget of its own. It learns from web how much time is left.
      deadline: {min_left: 300ms}
duration: 7s
load: {rate: 30/s}
faults:
  - {type: slow_pod, at: 1s, duration: 4s, service: api, latency: 100ms}
expect:
  # api starts a request only if 300ms are left, and the work takes 100ms. So no work is wasted.
  - {signal: wasted_work, service: api, at_most: 0}
  # Of 120 requests, 40 are served during the 4s fault. The 12 from its last 400ms are still in the queue when it
  # ends. The others expire.
  - {signal: expired_work, service: api, at_least: 60, at_most: 78}
  - {signal: throughput, during: fault, at_least: 10/s}
  - {signal: availability, during: recovery, at_least: 100%}
control:
  set: {target.services.api.deadline: null}
  must_fail: [wasted_work, expired_work, throughput]
