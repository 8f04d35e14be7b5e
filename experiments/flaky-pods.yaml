name: flaky-pods
hypothesis: Two pods of fifty that fail every third request are found by their success rate, and ejected.
about:
  incident: 2 pods of 50 fail every third request
  defence: Ejection by success rate
  line: "success_rate_ejection: {min_requests: 6}"
target:
  services:
    api:
      replicas: 50
      # At 200/s, each pod gets 8 tries in each interval of 2s.
      success_rate_ejection: {min_requests: 6}
policies: [istio/flaky-pods.yaml]
duration: 9s
load: {rate: 200/s}
faults:
  - {type: errors, at: 1s, service: api, pods: 2, every: 3}
expect:
  # The two pods succeed 67% of the time. The mean of all pods is 98.7% and the standard deviation is 6.5%, so pods
  # below 86% are ejected.
  - {signal: success_rate_ejections, service: api, at_least: 2, at_most: 2}
  # Both pods are ejected by the end of the first complete interval, which is within 4s.
  - {name: errors end, signal: failures, during: {from: 5.5s}, at_most: 0}
  - {name: no more traffic, signal: traffic_share, service: api, during: {from: 5.5s}, at_most: 0%}
control:
  # Neither pod ever fails twice in a row. So in the control, 2/50 x 1/3 = 1.3% of the requests continue to fail.
  set: {target.services.api.success_rate_ejection: null}
  must_fail: [success_rate_ejections, errors end, no more traffic]
