name: zone-partition
hypothesis: When the datacenters cannot reach each other, timeouts and ejection let each one keep serving on its own.
about:
  incident: The datacenters cannot reach each other
  defence: Timeouts and ejection
  line: "outlierDetection: {consecutiveGatewayErrors: 5}"
target: shop
policies: [defences/zone-partition.yaml]
duration: 10s
load:
  rate: 100/s
  timeout: 2s
  requests: [{name: browse, path: /products}]
faults:
  - {type: partition, at: 2s, duration: 6s, between: [dc-a, dc-b]}
expect:
  - {signal: availability, during: fault, at_least: 98%}
  # Each of the 2 frontend pods ejects the 2 catalog pods in the other datacenter.
  - {signal: ejections, service: catalog, at_least: 4}
  # After that, no request waits for a timeout.
  - {name: settles, signal: latency_p90, during: {from: 6s, to: 8s}, at_most: 90ms}
control:
  policies: []
  must_fail: [availability, settles]
