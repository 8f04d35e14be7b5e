name: latency-spike
hypothesis: While catalog is slow in one datacenter, a per-try timeout and a retry on another pod keep p99 low.
about:
  incident: One zone's pods are slow
  defence: A per-try timeout, and a retry elsewhere
  line: "retries: {perTryTimeout: 100ms, retryOn: 5xx}"
target: shop
policies: [defences/latency-spike.yaml]
duration: 10s
load:
  rate: 200/s
  requests: [{name: browse, path: /products}]
faults:
  - {type: latency, at: 2s, duration: 6s, service: catalog, zone: dc-a, delay: 1s}
expect:
  # At worst, a request tries both slow pods first. That takes 2 x 100ms, plus up to 25ms + 75ms of backoff, plus the
  # time of a healthy try.
  - {signal: latency_p99, during: fault, at_most: 350ms}
  - {signal: availability, during: fault, at_least: 99.5%}
  # A try times out at least when both of the load balancer's random choices are slow pods. That happens for a quarter
  # of the 1,200 requests.
  - {signal: timeouts, service: catalog, at_least: 200}
control:
  policies: []
  must_fail: [latency_p99]
