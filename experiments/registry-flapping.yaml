name: registry-flapping
hypothesis: When healthy pods keep missing their heartbeats, the registry leaves 70% of them listed, and they carry the load.
about:
  incident: Lost heartbeats take healthy pods off the list
  defence: A floor under removals, and batched updates
  line: "registry: {heartbeat: 200ms, floor: 70%, batch: 1s}"
target:
  entry: web
  registry: {heartbeat: 200ms, floor: 70%, batch: 1s}
  services:
    web: {calls: [api]}
    # A pod serves 2 / 100ms = 20/s, so 80/s needs more than 4.
    api: {replicas: 10, workers: 2, latency: 100ms}
duration: 9s
load: {rate: 80/s, timeout: 1s}
faults:
  # After 3 missed heartbeats of the 19, a pod counts as gone for 17 of every 20: 8 or 9 pods of 10 at any time.
  - {type: flapping, at: 1s, duration: 7s, service: api, down: 3.8s, up: 200ms}
expect:
  # Each pod expires at the start, and once more in each cycle of 4s.
  - {signal: expirations, service: api, at_least: 20, at_most: 30}
  - {signal: listed, service: api, at_least: 7, at_most: 7}
  # Those come to one update a second at most, and only for the list that changed.
  - {name: batched updates, signal: registry_updates, service: api, during: fault, at_least: 1, at_most: 7}
  - {name: other lists are not sent, signal: registry_updates, service: web, at_most: 0}
  # 7 pods serve 140/s. The 1 or 2 that would be left serve 40/s at most.
  - {signal: availability, at_least: 100%}
control:
  set: {target.registry.floor: 0%, target.registry.batch: 0s}
  must_fail: [listed, batched updates, availability]
