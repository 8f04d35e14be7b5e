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
      # At 200/s, each pod gets 8 tries in an interval of 2s.
      success_rate_ejection: {min_requests: 6}
policies: [istio/flaky-pods.yaml]
duration: 9s
load: {rate: 200/s}
faults:
  - {type: errors, at: 1s, service: api, pods: 2, every: 3}
expect:
  # The two succeed 67% of the time. The mean is 98.7% and its deviation 6.5%, so the bar is at 86%.
  - {signal: success_rate_ejections, service: api, at_least: 2, at_most: 2}
  # Both are out by the end of the first whole interval: within 4s.
  - {name: errors end, signal: failures, during: {from: 5.5s}, at_most: 0}
  - {name: no more traffic, signal: traffic_share, service: api, during: {from: 5.5s}, at_most: 0%}
control:
  # Neither ever fails twice in a row, so 2/50 x 1/3 = 1.3% of requests go on failing.
  set: {target.services.api.success_rate_ejection: null}
  must_fail: [success_rate_ejections, errors end, no more traffic]
