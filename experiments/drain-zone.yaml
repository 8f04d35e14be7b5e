name: drain-zone
hypothesis: When one datacenter fails some of its requests, draining that datacenter ends the errors.
about:
  incident: One datacenter fails a third of its requests
  defence: Draining the zone
  line: "{type: drain, zone: dc-b, when: ...}"
target:
  zones: [dc-a, dc-b]
  entry: web
  services:
    web: {replicas: 2, latency: 2ms, calls: [api]}
    api: {replicas: 2, latency: 2ms}
duration: 6s
load: {rate: 100/s}
faults:
  - {type: errors, at: 1s, zone: dc-b, every: 3}
actions:
  - {type: drain, zone: dc-b, when: {signal: failures, over: 1s, at_least: 10}}
expect:
  # Each of the two hops fails 1 time in 6, so 31 requests fail per second. 10 have failed after about half a second.
  - {signal: drains, during: {from: 1s, to: 2.5s}, at_least: 1}
  - {name: web is off it, signal: traffic_share, service: web, zone: dc-b, during: {from: 3s}, at_most: 0%}
  - {name: api is off it, signal: traffic_share, service: api, zone: dc-b, during: {from: 3s}, at_most: 0%}
  - {signal: availability, during: {from: 3s}, at_least: 100%}
control:
  set: {actions: []}
  must_fail: [drains, web is off it, api is off it, availability]
