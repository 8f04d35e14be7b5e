name: registry-flapping
hypothesis: When healthy pods keep missing their heartbeats, the registry leaves 70% of them listed, and they carry the load.
about:
  incident: Healthy pods are removed because their heartbeats are lost
  defence: A limit on removals, and batched updates
  line: "registry: {heartbeat: 200ms, floor: 70%, batch: 1s}"
target:
  entry: web
  registry: {heartbeat: 200ms, floor: 70%, batch: 1s}
  services:
    web: {calls: [api]}
    # A pod serves 2 workers / 100ms = 20/s, so a load of 80/s needs more than 4 pods.
    api: {replicas: 10, workers: 2, latency: 100ms}
duration: 9s
load: {rate: 80/s, timeout: 1s}
faults:
  # A pod misses 19 of every 20 heartbeats, and counts as dead from the third miss. So it counts as dead for 17 of
  # every 20, and at any time 8 or 9 of the 10 pods do.
  - {type: flapping, at: 1s, duration: 7s, service: api, down: 3.8s, up: 200ms}
expect:
  # Each pod expires at the start of the fault, and once more in each cycle of 4s.
  - {signal: expirations, service: api, at_least: 20, at_most: 30}
  - {signal: listed, service: api, at_least: 7, at_most: 7}
  # Batching turns those changes into at most one update per second, and only the list that changed is sent.
  - {name: batched updates, signal: registry_updates, service: api, during: fault, at_least: 1, at_most: 7}
  - {name: other lists are not sent, signal: registry_updates, service: web, at_most: 0}
  # 7 pods can serve 140/s. Without the floor, 1 or 2 pods would be left, and they can serve at most 40/s.
  - {signal: availability, at_least: 100%}
control:
  set: {target.registry.floor: 0%, target.registry.batch: 0s}
  must_fail: [listed, batched updates, availability]
