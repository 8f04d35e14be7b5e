name: client-throttling
hypothesis: When a service refuses most requests, its caller drops them itself, and sends about twice what is accepted.
about:
  incident: An overloaded service spends its time refusing requests
  defence: Client-side throttling
  line: "throttle: {k: 2}"
target:
  entry: web
  services:
    web:
      calls: [{service: api, throttle: {k: 2, window: 2s}}]
    api:
      leaky_bucket: {rate: 30/s, max_wait: 200ms}
duration: 7s
load: {rate: 150/s}
expect:
  # api accepts 30/s, so web sends 2 x 30 of every 150 requests. That is 300 of 750, plus or minus 4 standard
  # deviations of 13.
  - {name: load on api, signal: amplification, service: api, during: {from: 2s}, at_least: 0.33, at_most: 0.47}
  - {signal: rejection_rate, defence: throttle, during: {from: 2s}, at_least: 53%, at_most: 67%}
  # So api refuses half of the requests that it gets. Without the throttle, it would refuse four fifths.
  - name: api refuses half
    signal: rejection_rate
    defence: leaky_bucket
    during: {from: 2s}
    at_least: 39%
    at_most: 58%
  # Just as many requests succeed as without the throttle.
  - {signal: throughput, during: {from: 2s}, at_least: 28/s}
control:
  set: {target.services.web.calls.0.throttle: null}
  must_fail: [load on api, api refuses half]
