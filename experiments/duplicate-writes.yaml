name: duplicate-writes
hypothesis: When one pod is slow, reads are retried on the other, and each write is still applied once.
about:
  incident: A write times out, is retried, and is applied twice
  defence: Retry only reads
  line: "match: [{method: {exact: GET}}]"
target:
  services:
    orders: {replicas: 2, latency: 5ms, writes: true}
policies: [istio/retry-reads.yaml]
duration: 6s
load:
  rate: 40/s
  requests:
    - {name: read}
    - {name: write, method: POST}
faults:
  - {type: slow_pod, at: 1s, duration: 4s, service: orders, pods: 1, latency: 700ms}
expect:
  # The slow pod completes a write even after its caller has given up. So every retry of a write would be a duplicate.
  - {signal: duplicate_writes, service: orders, at_most: 0}
  # Half of the 240 requests are writes, plus or minus 4 standard deviations of 8.
  - {signal: writes, service: orders, at_least: 88, at_most: 152}
  # At worst, a read takes 200ms for the try that times out, 25ms of backoff, and the time of a healthy try.
  - {signal: latency_max, request: read, at_most: 500ms}
  - {signal: retries, service: orders, at_least: 1}
  - {signal: availability, at_least: 100%}
control:
  policies: [istio/retry-everything.yaml]
  must_fail: [duplicate_writes]
