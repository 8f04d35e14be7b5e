name: retry-layers
hypothesis: When db fails, only the layer next to it retries, and the layers above are told not to.
about:
  incident: A failure three layers down, and every layer retries
  defence: Retry next to the failure only
  line: "no_retry_above: true"
target:
  entry: web
  services:
    web: {calls: [api]}
    api:
      calls: [{service: db, no_retry_above: true}]
    db:
policies: [istio/retry-layers.yaml]
duration: 6s
load: {rate: 10/s}
faults:
  - {type: errors, at: 1s, duration: 4s, service: db}
expect:
  # Each hop makes 3 tries. Only the last one does so here, and without the mark it is 3 x 3 x 3 = 27.
  # One of the 40 requests may lie across either end of the fault.
  - {name: load on db, signal: amplification, service: db, during: fault, at_least: 2.8, at_most: 3.2}
  - {name: web does not retry, signal: retries, service: api, at_most: 0}
  - {name: the edge does not retry, signal: retries, service: web, at_most: 0}
  - {signal: availability, during: recovery, at_least: 100%}
control:
  set: {target.services.api.calls.0.no_retry_above: null}
  must_fail: [load on db, web does not retry, the edge does not retry]
