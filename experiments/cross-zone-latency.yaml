name: cross-zone-latency
hypothesis: When the link between the datacenters slows down, keeping calls local spares nine users in ten.
about:
  incident: The link between datacenters is slow
  defence: Keeping calls in their zone
  line: "localityLbSetting: {distribute: ...}"
target: shop
policies: [defences/cross-zone-latency.yaml]
duration: 10s
load:
  rate: 100/s
  requests: [{name: browse, path: /products}]
faults:
  - {type: toxic, at: 2s, duration: 6s, from_zone: dc-a, zone: dc-b, toxic: latency, attributes: {latency: 200}}
  - {type: toxic, at: 2s, duration: 6s, from_zone: dc-b, zone: dc-a, toxic: latency, attributes: {latency: 200}}
expect:
  # A request makes two calls, and each crosses 2% of the time: 4% of users meet the delay.
  - {signal: latency_p90, during: fault, at_most: 100ms}
  - {signal: availability, at_least: 100%}
control:
  # Least-request still sends across whenever both its random choices are there: a quarter of each call.
  policies: []
  must_fail: [latency_p90]
