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
  # The three ejected pods get three quarters of the traffic, as if none of the four were ejected.
  - {signal: traffic_share, service: api, during: {from: 2s}, at_least: 70%}
