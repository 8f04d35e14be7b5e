name: slow-pod
hypothesis: Least-request balancing sends most requests away from one slow catalog pod.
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
  # The slow pod gets a request only when both of the load balancer's random choices are that pod, which is 1 time in
  # 16. With round robin, it gets 1 request in 4.
  - {signal: traffic_share, service: catalog, during: fault, at_most: 10%}
  # So more than nine users in ten never reach the slow pod.
  - {signal: latency_p90, during: fault, at_most: 200ms}
control:
  set: {policies.DestinationRule.catalog.spec.trafficPolicy.loadBalancer.simple: ROUND_ROBIN}
  must_fail: [traffic_share, latency_p90]
