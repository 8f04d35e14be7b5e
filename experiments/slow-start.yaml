name: slow-start
hypothesis: A pod that restarts cold gets its traffic gradually, and is never sent more than it can take.
about:
  incident: A restarted pod is still slow, but gets its full share of traffic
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
  # By this time, the slow start of the other two pods has ended.
  - {type: restart, at: 4s, pod: api-1}
expect:
  # The cold pod can serve 5/s at first, and 11/s more after each second. It is sent 4/s at first, and 7/s after one
  # second. So no request takes much longer than the first one, which takes 200ms. If the pod got its full share of
  # 25/s, requests would pile up.
  - {signal: latency_p99, during: fault, at_most: 500ms}
  # In this window, the pod's weight rises from 0.1 to at most 0.4. Each of the other pods has a weight of 1.
  - {name: little at first, signal: traffic_share, service: api, during: {from: 4s, to: 6s}, at_most: 12%}
  - {name: a third in the end, signal: traffic_share, service: api, during: {from: 11s}, at_least: 30%}
  - {signal: availability, at_least: 100%}
control:
  set: {policies.DestinationRule.api.spec.trafficPolicy.loadBalancer.warmup: null}
  must_fail: [latency_p99]
