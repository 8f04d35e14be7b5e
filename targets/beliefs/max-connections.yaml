name: max-connections
hypothesis: A limit of one connection refuses no request, and opens one connection to each of three pods.
target:
  services:
    api: {replicas: 3, latency: 100ms}
policies: [istio/max-connections.yaml]
duration: 2s
# Three connections can carry 30 requests per second, so the other requests have to wait.
load: {rate: 40/s}
expect:
  - {name: connections, signal: envoy_stat, service: api, stat: upstream_cx_active, at_least: 3, at_most: 3}
  - {name: the limit was hit, signal: envoy_stat, service: api, stat: upstream_cx_overflow, at_least: 1}
  - {signal: failures, at_most: 0}
