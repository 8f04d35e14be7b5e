name: zone-outage
hypothesis: Ejection and locality failover keep the shop up as a datacenter is lost, first its catalog and then all of it.
about:
  incident: A datacenter is lost
  defence: Ejection and locality failover
  line: "outlierDetection: {maxEjectionPercent: 50}"
target: shop
# Retries are off, so that they cannot hide any failures.
policies: [off.yaml, defences/zone-outage.yaml]
duration: 12s
load:
  rate: 200/s
  requests: [{name: browse, path: /products}]
faults:
  - {type: outage, at: 2s, duration: 7s, zone: dc-a, service: catalog}
  - {type: outage, at: 5s, duration: 4s, zone: dc-a}
expect:
  # The frontend pod in dc-a ejects the two catalog pods in its zone. Envoy may delay the second ejection by up to 1s.
  - {name: failover, signal: traffic_share, service: catalog, zone: dc-b, during: {from: 3.5s, to: 5s}, at_least: 100%}
  - {signal: ejections, service: frontend, caller: edge, at_least: 1}
  # The failures are that one second of traffic at 100/s, 5 errors for each of the three ejections, and the requests
  # that were in flight.
  - {signal: failures, at_most: 130}
  - {signal: availability, during: {from: 5.5s, to: 12s}, at_least: 100%}
control:
  policies: [off.yaml]
  must_fail: [failover, availability]
