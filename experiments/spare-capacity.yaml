name: spare-capacity
hypothesis: With two pods more than the load needs, api survives a pod that fails while another is out for a rollout.
about:
  incident: A pod fails while another is out for a rollout
  defence: N+2 replicas
  line: "replicas: 5"
target:
  services:
    # A pod serves 4 / 100ms = 40/s, so 100/s needs N = 3.
    api: {replicas: 5, workers: 4, latency: 100ms}
duration: 8s
load: {rate: 100/s}
actions:
  - {type: drain, at: 1s, pod: api-2}
faults:
  - {type: outage, at: 2s, service: api, pods: 1}
expect:
  # The drained pod is off the list. The dead one stays on it, and Istio's default retries go round it.
  - {signal: listed, service: api, during: fault, at_least: 4, at_most: 4}
  # The 3 that are left serve 120/s, so no queue builds. 2 would serve 80/s, and fall 1s behind every 4s.
  - {name: no backlog, signal: latency_p90, during: {from: 6s}, at_most: 500ms}
  # Only what the pod had in hand when it died is lost: 4 in its workers, and a few waiting.
  - {signal: failures, at_most: 8}
control:
  set: {target.services.api.replicas: 4}
  must_fail: [no backlog]
