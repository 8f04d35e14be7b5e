name: criticality
hypothesis: An overloaded service sheds the least critical requests first. Each call passes the user's criticality on.
about:
  incident: An overload fails payments as often as prefetches
  defence: Shedding by criticality
  line: "criticality: true"
target:
  entry: web
  services:
    web: {calls: [api]}
    api:
      # The pod can serve 1 core / 20ms = 50/s.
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
  # The two highest levels send 15/s each, which api can serve. Without criticality, every request would have the same
  # 5 in 9 chance of success.
  - {name: payments pass, signal: availability, request: pay, at_least: 100%}
  - {name: browsing passes, signal: availability, request: browse, at_least: 95%}
  # That leaves a capacity of 20/s for the third level, which sends 30/s. Both rates vary at random.
  - {name: batches get the rest, signal: availability, request: batch, during: {from: 1s}, at_least: 45%, at_most: 85%}
  # Almost no capacity is left for the fourth level.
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
