name: bad-pod
hypothesis: One catalog pod answering 503 is ejected before many users notice, and returns after the fault.
about:
  incident: One pod fails
  defence: Outlier detection
  line: "outlierDetection: {consecutive5xxErrors: 5}"
target: shop
policies: [defences/bad-pod.yaml]
duration: 10s
load:
  rate: 200/s
  requests: [{name: browse, path: /products}]
faults:
  - {type: errors, at: 2s, duration: 4s, service: catalog, pods: 1, status: 503}
expect:
  - {signal: ejections, service: catalog, at_least: 1}
  - {signal: time_to_eject, service: catalog, at_most: 1s}
  # Each of the two callers ejects the pod after 5 errors in a row. Without ejection, the pod would fail a quarter of
  # the 800 requests.
  - {signal: failures, at_most: 10}
  # The pod is ejected for 5s, and returns at Envoy's next interval, by 8s. It then gets a quarter of the traffic
  # again.
  - {name: the pod is back, signal: traffic_share, service: catalog, during: {from: 8s, to: 10s}, at_least: 15%}
control:
  policies: []
  must_fail: [ejections, failures]
