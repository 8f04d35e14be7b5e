name: spare-capacity
hypothesis: With two pods more than the load needs, api survives a pod that fails while another is out for a rollout.
about:
  incident: A pod fails while another is out for a rollout
  defence: N+2 replicas
  line: "replicas: 5"
target:
  services:
    # A pod serves 4 workers / 100ms = 40/s, so a load of 100/s needs N = 3 pods.
    api: {replicas: 5, workers: 4, latency: 100ms}
duration: 8s
load: {rate: 100/s}
actions:
  - {type: drain, at: 1s, pod: api-2}
faults:
  - {type: outage, at: 2s, service: api, pods: 1}
expect:
  # The drained pod is removed from the list. The dead pod stays on the list, and Istio's default retries send its
  # requests to other pods.
  - {signal: listed, service: api, during: fault, at_least: 4, at_most: 4}
  # The 3 remaining pods can serve 120/s, so no queue builds up. 2 pods could serve only 80/s, and would fall 1s
  # further behind every 4s.
  - {name: no backlog, signal: latency_p90, during: {from: 6s}, at_most: 500ms}
  # Only the requests that were in the pod when it died are lost. Those are 4 in its workers, and a few in its queue.
  - {signal: failures, at_most: 8}
control:
  set: {target.services.api.replicas: 4}
  must_fail: [no backlog]
