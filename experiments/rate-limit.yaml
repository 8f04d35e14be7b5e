name: rate-limit
hypothesis: In a spike of three times its capacity, a service that lets in only what it can take keeps its goodput.
about:
  incident: A spike of three times the capacity
  defence: A rate limit
  line: "leaky_bucket: {rate: 45/s, max_wait: 200ms}"
target:
  services:
    api:
      # 50/s. Beyond that, all requests slow down together until none is in time.
      cores: 1
      latency: 20ms
      # `token_bucket: 45/s` and `concurrency_limit: 10` are the other two forms.
      leaky_bucket: {rate: 45/s, max_wait: 200ms}
duration: 6s
load:
  timeout: 1s
  stages:
    - {duration: 1s, rate: 30/s}
    - {duration: 4s, rate: 150/s}
    - {duration: 1s, rate: 30/s}
expect:
  # 45/s, and the 9 that are waiting when the spike ends.
  - {name: goodput, signal: throughput, during: {from: 1s, to: 5s}, at_least: 45/s, at_most: 49/s}
  # 600 - 180 - 9 = 411.
  - {signal: rejections, service: api, at_least: 400, at_most: 420}
  # 200ms of waiting and 20ms of work.
  - {signal: latency_p99, at_most: 400ms}
  - {signal: wasted_work, service: api, at_most: 0}
control:
  set: {target.services.api.leaky_bucket: null}
  must_fail: [goodput, rejections, wasted_work]
