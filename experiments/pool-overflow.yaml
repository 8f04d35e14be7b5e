name: pool-overflow
hypothesis: When checkout slows down, requests over its pool limit are refused at once, and the rest stay fast.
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
  # 16 workers at 400ms can serve 40/s, but they are sent 100/s. So about 300 requests are refused in 5s, and a few
  # more when both callers choose the same pod. Each refusal is one failed user request.
  - {signal: overflows, service: checkout, at_least: 220, at_most: 380}
  - {signal: failures, at_least: 220, at_most: 380}
  # No request waits in a queue. A purchase either takes 400ms or is refused.
  - {signal: latency_p99, request: buy, during: fault, at_most: 600ms}
  - {name: browsing stays fast, signal: latency_p99, request: browse, during: fault, at_most: 200ms}
control:
  policies: []
  must_fail: [overflows, browsing stays fast]
