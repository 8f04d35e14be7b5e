name: bad-release
hypothesis: A version that fails is rolled back as soon as the error budget burns fast enough to page.
about:
  incident: A new version fails half its requests
  defence: A rollback when the burn rate is too high
  line: "{type: rollback, when: {signal: burn_rate, ...}}"
target:
  services:
    api: {versions: {v1: 2, v2: 1}, latency: 2ms}
policies: [istio/stable.yaml]
duration: 6s
load: {rate: 100/s}
slo: {availability: 99%}
faults:
  - {type: errors, at: 1s, service: api, version: v2, status: 500, every: 2}
actions:
  - {type: apply, at: 1.5s, file: istio/release.yaml}
  - {type: rollback, at: 1.5s, when: {signal: burn_rate, over: 1s, at_least: 14.4}}
expect:
  # A quarter of the requests fail, which is a burn rate of 25. The average over the last second exceeds 14.4 after
  # about 0.6s.
  - {signal: rollbacks, during: {from: 1.5s, to: 3.5s}, at_least: 1}
  - {name: v2 is out, signal: traffic_share, service: api, version: v2, during: {from: 4s}, at_most: 0%}
  # So 15 requests fail, plus those that fail during the rollback. With no rollback, 112 would fail.
  - {signal: failures, at_most: 50}
  - {signal: burn_rate, during: {from: 4s}, at_most: 1}
control:
  set: {actions.1: null}
  must_fail: [rollbacks, v2 is out, failures, burn_rate]
