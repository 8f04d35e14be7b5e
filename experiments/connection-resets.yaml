name: connection-resets
hypothesis: Retrying on reset hides a catalog pod that resets every connection.
about:
  incident: A pod resets connections
  defence: Retries on a reset
  line: "retryOn: reset,connect-failure"
target: shop
policies: [defences/connection-resets.yaml]
duration: 8s
load:
  rate: 100/s
  requests: [{name: browse, path: /products}]
faults:
  - {type: toxic, at: 2s, duration: 4s, service: catalog, pods: 1, toxic: reset_peer}
expect:
  - {signal: availability, during: fault, at_least: 99%}
  # About a quarter of the 400 requests go to the faulty pod first. Their retries go to another pod.
  - {signal: retries, service: catalog, at_least: 50}
  - {signal: retry_success_rate, service: catalog, at_least: 90%}
control:
  policies: []
  must_fail: [availability]
