name: fallback
hypothesis: When prices fails, users get its last good answer, marked as degraded, and fresh ones when it is back.
about:
  incident: A dependency fails, and the whole page fails with it
  defence: A fallback to the last good answer
  line: "fallback: last_good"
target:
  entry: web
  services:
    web:
      calls: [{service: prices, fallback: last_good}]
    prices:
duration: 5s
load: {rate: 50/s}
faults:
  - {type: errors, at: 1s, duration: 3s, service: prices}
expect:
  - {signal: availability, at_least: 100%}
  # The fallback answers 50 requests per second for 3s. The count varies a little, because it takes time to start and
  # undo the fault.
  - {signal: fallbacks, service: prices, at_least: 142, at_most: 158}
  - {name: degraded in the fault, signal: degraded, during: fault, at_least: 94%}
  - {name: fresh after it, signal: degraded, during: recovery, at_most: 0%}
control:
  set: {target.services.web.calls.0.fallback: null}
  must_fail: [availability, fallbacks]
