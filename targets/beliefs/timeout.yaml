name: timeout
hypothesis: A timeout too short for its retries is accepted, and cuts them off.
target:
  services:
    api: {latency: 2s}
policies: [istio/timeout.yaml]
duration: 2s
load: {rate: 10/s}
expect:
  # The second try starts at about 600ms and is cut off at 900ms.
  - {signal: amplification, service: api, at_least: 2, at_most: 2}
  - {signal: responses, service: api, status: 504, at_least: 20}
