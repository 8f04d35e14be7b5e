name: cross-zone-latency
hypothesis: When the link between the datacenters slows down, keeping calls local keeps 90% of requests fast.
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
  # A request makes two calls, and 2% of calls go to the other zone. So 4% of users are delayed.
  - {signal: latency_p90, during: fault, at_most: 100ms}
  - {signal: availability, at_least: 100%}
control:
  # Least-request balancing still uses the other zone whenever both of its random choices are there. That happens for
  # a quarter of the calls.
  policies: []
  must_fail: [latency_p90]
