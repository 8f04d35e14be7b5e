name: criticality
hypothesis: An overloaded service sheds the least critical requests first, by a level that travels down from the user.
about:
  incident: Overload hits payments and prefetches alike
  defence: Shedding by criticality
  line: "criticality: true"
target:
  entry: web
  services:
    web: {calls: [api]}
    api:
      # 50/s.
      cores: 1
      latency: 20ms
      concurrency_limit: 30
      criticality: true
duration: 7s
load:
  rate: 90/s
  requests:
    - {name: pay, headers: {x-criticality: critical_plus}}
    - {name: browse, headers: {x-criticality: critical}}
    - {name: batch, headers: {x-criticality: sheddable_plus}, weight: 2}
    - {name: prefetch, headers: {x-criticality: sheddable}, weight: 2}
expect:
  # The two upper levels send 15/s each, and fit. Without levels, each request has the same chance of 5 in 9.
  - {name: payments pass, signal: availability, request: pay, at_least: 100%}
  - {name: browsing passes, signal: availability, request: browse, at_least: 95%}
  # That leaves 20/s for the 30/s of the third level. Both rates vary by chance.
  - {name: batches get the rest, signal: availability, request: batch, during: {from: 1s}, at_least: 45%, at_most: 85%}
  # And next to nothing for the fourth.
  - name: prefetches go first
    signal: rejection_rate
    defence: concurrency_limit
    criticality: sheddable
    during: {from: 1s}
    at_least: 80%
  - {signal: utilisation, service: api, during: {from: 1s, to: 7s}, at_least: 95%}
control:
  set: {target.services.api.criticality: null}
  must_fail: [payments pass, browsing passes, prefetches go first]
