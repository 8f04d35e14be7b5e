name: auto-restart
hypothesis: A pod that stays slow is found, has its logs and stats saved under evidence/, and is restarted.
about:
  incident: A pod becomes slow and stays slow
  defence: A restart when latency stays high
  line: "{type: restart, slowest_of: api, when: ...}"
target:
  services:
    api: {replicas: 3, latency: 5ms}
policies: [istio/round-robin.yaml]
duration: 10s
load: {rate: 90/s}
faults:
  # Like a memory leak, this fault lasts until the process is restarted.
  - {type: slow_pod, at: 1s, service: api, pods: 1, latency: 500ms}
actions:
  - {type: restart, slowest_of: api, when: {signal: latency_p90, over: 2s, at_least: 400ms}}
expect:
  # Slow answers start to arrive at 1.5s, at 30/s. Before 2.2s, they are a tenth of the requests that ended in the
  # last 2s, which triggers the restart.
  - {signal: restarts, service: api, during: {from: 1.5s, to: 3.5s}, at_least: 1, at_most: 1}
  # The pod is drained before it is restarted, so no request fails.
  - {signal: failures, at_most: 0}
  # A process restarts almost at once, but a container takes a few seconds.
  - {name: fast again, signal: latency_p90, during: {from: 8.5s}, at_most: 250ms}
  - {name: the pod is back, signal: traffic_share, service: api, during: {from: 8.5s}, at_least: 30%}
control:
  # Without the restart, a third of the requests stay slow.
  set: {actions: []}
  must_fail: [restarts, fast again]
