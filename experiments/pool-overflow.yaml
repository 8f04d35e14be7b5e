name: pool-overflow
hypothesis: When checkout slows down, what it cannot take is refused at once, and the rest stays fast.
about:
  incident: A service cannot keep up
  defence: A connection pool that refuses the excess
  line: "http2MaxRequests: 8"
target: shop
policies: [defences/pool-overflow.yaml]
duration: 10s
load:
  rate: 150/s
  requests:
    - {name: buy, method: POST, path: /checkout, weight: 2}
    - {name: browse, path: /products}
faults:
  - {type: slow_pod, at: 2s, duration: 5s, service: checkout, latency: 400ms}
expect:
  # 16 workers at 400ms serve 40/s of the 100/s sent: about 300 are refused in 5s, and a few more when
  # both callers pick the same pod. Each of them is one failed user.
  - {signal: overflows, service: checkout, at_least: 220, at_most: 380}
  - {signal: failures, at_least: 220, at_most: 380}
  # Nobody queues: a purchase takes its 400ms or is refused.
  - {signal: latency_p99, request: buy, during: fault, at_most: 600ms}
  - {name: browsing stays fast, signal: latency_p99, request: browse, during: fault, at_most: 200ms}
control:
  policies: []
  must_fail: [overflows, browsing stays fast]
