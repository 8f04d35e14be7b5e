name: error-burst
hypothesis: Retries absorb a burst in which a quarter of catalog's answers are 503.
about:
  incident: A quarter of answers are 503
  defence: Retries on errors
  line: "retries: {attempts: 3, retryOn: 5xx}"
target: shop
policies: [defences/error-burst.yaml]
duration: 10s
load:
  rate: 200/s
  requests: [{name: browse, path: /products}]
faults:
  - {type: errors, at: 2s, duration: 6s, service: catalog, status: 503, percent: 25%}
expect:
  # A request fails only if all 4 of its tries fail. The chance is 0.25^4, or 5 in 1,200 requests.
  - {signal: availability, during: fault, at_least: 98%}
  # A retry has the same 75% chance of success as any other try.
  - {signal: retry_success_rate, service: catalog, during: fault, at_least: 60%}
  # A request needs 1 + 1/4 + 1/16 + 1/64 = 1.33 tries on average.
  - {signal: amplification, service: catalog, during: fault, at_least: 1.2, at_most: 1.45}
control:
  policies: []
  must_fail: [availability]
