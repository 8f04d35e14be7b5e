name: max-requests
hypothesis: http2MaxRequests refuses HTTP/1.1 requests, and the counter for pending overflows does not show it.
target:
  services:
    api: {latency: 500ms}
policies: [istio/max-requests.yaml]
duration: 2s
load: {rate: 50/s}
expect:
  # Two requests can be in flight, and each takes 500ms. So about 8 of the 100 requests are served.
  - {name: refused, signal: responses, service: api, flag: UO, at_least: 85}
  - {name: HTTP/2 connections, signal: envoy_stat, service: api, stat: upstream_cx_http2_total, at_most: 0}
  - {name: active overflows, signal: envoy_stat, service: api, stat: upstream_rq_active_overflow, at_least: 85}
  - {name: pending overflows, signal: envoy_stat, service: api, stat: upstream_rq_pending_overflow, at_most: 0}
