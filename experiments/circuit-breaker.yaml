name: circuit-breaker
hypothesis: When api hangs, its caller stops calling it, probes it less and less often, and resumes when api recovers.
about:
  incident: A dependency hangs, and every call waits for its timeout
  defence: A circuit breaker
  line: "circuit_breaker: {failures: 5, open_for: 500ms}"
target:
  entry: web
  services:
    web:
      calls:
        - service: api
          timeout: 300ms
          circuit_breaker: {failures: 5, open_for: 500ms}
    api:
duration: 7s
load: {rate: 50/s}
faults:
  - {type: latency, at: 1s, duration: 3500ms, service: api, delay: 2s}
expect:
  - {name: failures are fast, signal: latency_p50, during: fault, at_most: 100ms}
  # The fifth timeout opens the breaker at 1.4s. The probes at 1.9s and 3.2s time out, and the probe at 5.5s closes
  # it.
  - {name: opens three times, signal: breaker_transitions, state: open, at_least: 3, at_most: 3}
  - {signal: breaker_transitions, state: half_open, at_least: 3, at_most: 3}
  - {signal: breaker_transitions, state: closed, at_least: 1, at_most: 1}
  # The breaker stays open for 500ms, then 1s, then 2s. Its state is read every 200ms.
  - {signal: breaker_open_for, at_least: 1600ms, at_most: 2200ms}
  # These are the 19 calls that were made before the breaker opened, and two probes.
  - {signal: breaker_calls, outcome: timeout, at_least: 18, at_most: 26}
  # The breaker rejects 50 calls per second from 1.4s to 5.5s.
  - {signal: breaker_calls, outcome: rejected, at_least: 195, at_most: 225}
  - {signal: availability, during: {from: 6200ms}, at_least: 100%}
control:
  set: {target.services.web.calls.0.circuit_breaker: null}
  must_fail: [failures are fast, opens three times]
