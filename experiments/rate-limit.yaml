name: rate-limit
hypothesis: In a spike of three times its capacity, a service that lets in only what it can take keeps its goodput.
about:
  incident: Traffic spikes to three times the capacity
  defence: A rate limit
  line: "leaky_bucket: {rate: 45/s, max_wait: 200ms}"
target:
  services:
    api:
      # The pod can serve 50/s. Above that rate, all requests slow down together, until none finishes in time.
      cores: 1
      latency: 20ms
      # You can also limit the rate with `token_bucket: 45/s` or `concurrency_limit: 10`.
      leaky_bucket: {rate: 45/s, max_wait: 200ms}
duration: 6s
load:
  timeout: 1s
  stages:
    - {duration: 1s, rate: 30/s}
    - {duration: 4s, rate: 150/s}
    - {duration: 1s, rate: 30/s}
expect:
  # The pod serves 45/s, plus the 9 requests that are waiting when the spike ends.
  - {name: goodput, signal: throughput, during: {from: 1s, to: 5s}, at_least: 45/s, at_most: 49/s}
  # Of the 600 requests in the spike, 180 are served and 9 are waiting, so 411 are refused.
  - {signal: rejections, service: api, at_least: 400, at_most: 420}
  # A request waits for at most 200ms, and its work takes 20ms.
  - {signal: latency_p99, at_most: 400ms}
  - {signal: wasted_work, service: api, at_most: 0}
control:
  set: {target.services.api.leaky_bucket: null}
  must_fail: [goodput, rejections, wasted_work]
