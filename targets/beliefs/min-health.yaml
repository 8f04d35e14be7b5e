name: min-health
hypothesis: Below minHealthPercent, ejection goes on and the ejected pods get their traffic back.
target:
  services:
    api: {replicas: 4}
policies: [istio/min-health.yaml]
duration: 3s
load: {rate: 100/s}
faults:
  - {type: errors, at: 0s, service: api, pods: 3}
expect:
  - {signal: ejected, service: api, at_least: 3}
  # Three pods of four get three quarters, as if none were ejected.
  - {signal: traffic_share, service: api, during: {from: 2s}, at_least: 70%}
