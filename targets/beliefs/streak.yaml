name: streak
hypothesis: A pod that fails every third request is never ejected.
target:
  services:
    api: {replicas: 2}
policies: [istio/ejection.yaml]
duration: 2s
load: {rate: 150/s}
faults:
  - {type: errors, at: 0s, service: api, pods: 1, every: 3}
expect:
  - {signal: ejections, service: api, at_most: 0}
  # The pod gets half of the 300 requests and fails a third of those, which is 50.
  - {signal: failures, at_least: 30}
