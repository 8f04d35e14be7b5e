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
  # The five waits are drawn from below 25, 50, 100, 200 and 250ms: 312ms on average, give or take 98ms.
  # If they did not grow, they would come to 125ms at most.
  - {signal: latency_p50, at_least: 250ms, at_most: 400ms}
  - {signal: latency_max, at_least: 430ms}
