name: timeout-tiers
hypothesis: With a timeout for each route, slow exports can finish while a stalled page fails fast.
about:
  incident: One timeout is too short for exports or too long for pages
  defence: A timeout for each route
  line: "timeout: 250ms"
target:
  services:
    api:
      replicas: 2
      latency: 5ms
      routes: {/export: {latency: 600ms}}
policies: [istio/timeout-tiers.yaml]
duration: 6s
load:
  rate: 100/s
  requests:
    - {name: page, path: /, weight: 4}
    - {name: export, path: /export}
faults:
  - {type: latency, at: 1.5s, duration: 4s, service: api, delay: 1s, percent: 25%}
expect:
  # A stalled export takes 1.6s, and its timeout is 2s. A single timeout of 250ms would fail every export, even with
  # no fault.
  - {name: exports finish, signal: availability, request: export, at_least: 100%}
  # A stalled page times out after 250ms, and does not wait for the whole delay of 1s.
  - {name: pages fail fast, signal: latency_p99, request: page, during: fault, at_most: 500ms}
  # A quarter of the 320 pages time out, plus or minus 4 standard deviations of 8.
  - {signal: timeouts, service: api, at_least: 48, at_most: 112}
control:
  # The control has one timeout for both routes, which is long enough for exports.
  set: {policies.VirtualService.api.spec.http.1.timeout: 2s}
  must_fail: [pages fail fast, timeouts]
