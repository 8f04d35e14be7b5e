name: retry-storm
hypothesis: While api fails every request, a retry budget of 10% keeps its load near what users send.
about:
  incident: Retries quadruple the load on a failing service
  defence: A retry budget
  line: "retryBudget: {percent: 10, minRetryConcurrency: 1}"
target:
  services:
    api: {replicas: 2, latency: 2ms}
policies: [istio/retry-storm.yaml]
duration: 6s
load: {rate: 150/s}
faults:
  - {type: errors, at: 1s, duration: 4s, service: api}
expect:
  # The budget limits the retries in flight, and not the retries sent. The errors are instant, so 10% of the tries in
  # flight is less than one, and minRetryConcurrency sets the limit to one retry at a time. That retry waits 25ms on
  # average before a second try, and up to 175ms before a fourth. So there are 6 to 40 retries per second, in addition
  # to the 150 requests.
  - {signal: amplification, service: api, during: fault, at_least: 1.02, at_most: 1.27}
  # So at most 160 of the 600 failures are retried. The budget refuses the other retries.
  - {signal: retry_overflows, service: api, at_least: 440}
control:
  # Without the budget, each request makes 1 try and 3 retries, which is 4 times the load.
  set: {policies.DestinationRule.api.spec.trafficPolicy: null}
  must_fail: [amplification, retry_overflows]
