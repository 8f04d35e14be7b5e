name: backoff
hypothesis: Retries wait for a random time that grows, though the policy names no backoff.
target:
  services:
    api: {}
policies: [istio/backoff.yaml]
duration: 2s
load: {rate: 75/s}
faults:
  - {type: errors, at: 0s, service: api}
expect:
  # The five waits are random times below 25, 50, 100, 200 and 250ms. Their sum is 312ms on average, with a standard
  # deviation of 98ms. If the waits did not grow, their sum would be at most 125ms.
  - {signal: latency_p50, at_least: 250ms, at_most: 400ms}
  - {signal: latency_max, at_least: 430ms}
