name: interval
hypothesis: A pod is ejected on its fifth error in a row, though the next sweep is ten minutes away.
target:
  services:
    api: {replicas: 2}
policies: [istio/ejection.yaml]
duration: 2s
load: {rate: 100/s}
faults:
  - {type: errors, at: 0s, service: api, pods: 1}
expect:
  - {signal: time_to_eject, service: api, at_most: 1s}
