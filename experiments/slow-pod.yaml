name: slow-pod
hypothesis: Least-request balancing steers round one slow catalog pod.
about:
  incident: One pod is slow
  defence: Least-request balancing
  line: "loadBalancer: {simple: LEAST_REQUEST}"
target: shop
policies: [defences/slow-pod.yaml]
duration: 10s
load:
  rate: 200/s
  requests: [{name: browse, path: /products}]
faults:
  - {type: slow_pod, at: 2s, duration: 6s, service: catalog, pods: 1, latency: 1s}
expect:
  # It is used only when both random choices fall on it: 1/16. Round robin gives it 1/4.
  - {signal: traffic_share, service: catalog, during: fault, at_most: 10%}
  # So more than nine users in ten never meet it.
  - {signal: latency_p90, during: fault, at_most: 200ms}
control:
  set: {policies.DestinationRule.catalog.spec.trafficPolicy.loadBalancer.simple: ROUND_ROBIN}
  must_fail: [traffic_share, latency_p90]
