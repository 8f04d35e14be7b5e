name: retry-layers
hypothesis: When db fails, only the layer next to it retries, and the layers above are told not to.
about:
  incident: A service three layers down fails, and every layer retries
  defence: Retries only in the layer next to the failure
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
  # Each hop may make 3 tries, but here only the last hop retries. Without no_retry_above, db would get 3 x 3 x 3 = 27
  # tries for each request. One of the 40 requests may be in flight when the fault starts or ends.
  - {name: load on db, signal: amplification, service: db, during: fault, at_least: 2.8, at_most: 3.2}
  - {name: web does not retry, signal: retries, service: api, at_most: 0}
  - {name: the edge does not retry, signal: retries, service: web, at_most: 0}
  - {signal: availability, during: recovery, at_least: 100%}
control:
  set: {target.services.api.calls.0.no_retry_above: null}
  must_fail: [load on db, web does not retry, the edge does not retry]
