name: metastable
hypothesis: A service that runs near its capacity comes back after a short outage, although its users retry.
# Without the limit, the backlog makes every request slower than the users' timeout of 1s, so users send each request
# twice. That is 560/s, but the capacity is 300/s. So the backlog keeps growing long after the outage has ended.
about:
  incident: After a short outage, retries keep a service down
  defence: Load shedding
  line: "concurrency_limit: 120"
target:
  services:
    api:
      # The pod can serve 3 cores / 10ms = 300/s.
      cores: 3
      latency: 10ms
      concurrency_limit: 120
duration: 8s
load: {rate: 280/s, timeout: 1s, retries: 1}
faults:
  - {type: outage, mode: hang, at: 1s, duration: 1500ms, service: api}
expect:
  # With at most 120 requests in the pod, each takes at most 400ms, so no user times out.
  - {name: back up, signal: availability, during: {from: 5s}, at_least: 99%}
  - {name: the retries have ended, signal: amplification, service: api, during: {from: 5s, to: 8s}, at_most: 1.05}
  # When the pod resumes, one second of first attempts and half a second of retries are waiting. That is 420 requests,
  # and the limit is 120.
  - {signal: rejections, service: api, at_least: 100}
control:
  set: {target.services.api.concurrency_limit: null}
  must_fail: [back up, the retries have ended]
