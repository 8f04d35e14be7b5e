name: metastable
hypothesis: A service that runs near its capacity comes back after a short outage, although its users retry.
# Without the limit, the backlog slows every request past the users' patience of 1s. Each is then sent twice:
# 560/s against a capacity of 300/s, so the backlog grows for good, long after the outage.
about:
  incident: After a short outage, retries keep a service down
  defence: Load shedding
  line: "concurrency_limit: 120"
target:
  services:
    api:
      # 300/s.
      cores: 3
      latency: 10ms
      concurrency_limit: 120
duration: 8s
load: {rate: 280/s, timeout: 1s, retries: 1}
faults:
  - {type: outage, mode: hang, at: 1s, duration: 1500ms, service: api}
expect:
  # With at most 120 in the pod, a request takes at most 400ms, and nobody times out.
  - {name: back up, signal: availability, during: {from: 5s}, at_least: 99%}
  - {name: the retries have ended, signal: amplification, service: api, during: {from: 5s, to: 8s}, at_most: 1.05}
  # When it wakes, a second of first attempts and half a second of retries are waiting: 420, with room for 120.
  - {signal: rejections, service: api, at_least: 100}
control:
  set: {target.services.api.concurrency_limit: null}
  must_fail: [back up, the retries have ended]
