name: registry-outage
hypothesis: While the registry is down, callers keep their last list of pods, and one that restarts loads its snapshot.
about:
  incident: A caller restarts while the registry is down
  defence: A saved snapshot of the last list of pods
  line: "registry: {snapshot: true}"
target:
  entry: web
  registry: {snapshot: true}
  services:
    web: {replicas: 2, latency: 2ms, calls: [api]}
    api: {replicas: 2, latency: 2ms}
duration: 10s
load: {rate: 50/s}
faults:
  - {type: registry_outage, at: 1s}
actions:
  # A process restarts almost at once, but a container takes a few seconds.
  - {type: restart, at: 2s, pod: web-1}
expect:
  - {name: the last list serves, signal: availability, during: {from: 1s, to: 1.8s}, at_least: 100%}
  - {signal: snapshot_loads, caller: web, at_least: 1, at_most: 1}
  # Every caller always has both pods of api on its list, before and after the restart.
  - {signal: listed, service: api, at_least: 2}
  # Without a list, web-1 would answer its half of the requests with an error.
  - {name: the restarted caller serves, signal: availability, during: {from: 8.5s}, at_least: 100%}
control:
  set: {target.registry.snapshot: false}
  must_fail: [listed, the restarted caller serves]
