name: slow-start
hypothesis: A pod that restarts cold gets its traffic gradually, and is never sent more than it can take.
about:
  incident: A restarted pod is cold, and gets a full share at once
  defence: Slow start
  line: "warmup: {duration: 5s}"
target:
  services:
    api: {replicas: 3, cores: 1, latency: 20ms}
policies: [istio/slow-start.yaml]
duration: 12s
load: {rate: 75/s}
faults:
  - {type: cold_start, at: 3500ms, service: api, pods: 1, factor: 10, warm_up: 4s}
actions:
  # By now the other two are past their own slow start.
  - {type: restart, at: 4s, pod: api-1}
expect:
  # Cold, it serves 5/s, and 11/s more with each second. It is sent 4/s at first and 7/s after a second,
  # so a request takes little more than the first one's 200ms. Its full share of 25/s would pile up.
  - {signal: latency_p99, during: fault, at_most: 500ms}
  # Its weight rises from 0.1 to at most 0.4 in this time, against 1 for each of the others.
  - {name: little at first, signal: traffic_share, service: api, during: {from: 4s, to: 6s}, at_most: 12%}
  - {name: a third in the end, signal: traffic_share, service: api, during: {from: 11s}, at_least: 30%}
  - {signal: availability, at_least: 100%}
control:
  set: {policies.DestinationRule.api.spec.trafficPolicy.loadBalancer.warmup: null}
  must_fail: [latency_p99]
