name: adaptive-shedding
hypothesis: In a spike, a service sets its own limit from the throughput that it has measured, and keeps its goodput.
about:
  incident: Traffic spikes, and nobody knows the service's capacity
  defence: Adaptive load shedding
  line: "adaptive_shedding: true"
target:
  services:
    api:
      # The pod can serve 2 cores / 40ms = 50/s.
      cores: 2
      latency: 40ms
      adaptive_shedding: true
duration: 9s
load:
  timeout: 1s
  stages:
    - {duration: 1500ms, rate: 25/s}
    - {duration: 5500ms, rate: 150/s}
    - {duration: 2s, rate: 25/s}
expect:
  # At half of its capacity, the pod is not busy, so it refuses nothing.
  - {name: none before, signal: rejections, service: api, during: {to: 1400ms}, at_most: 0}
  # The pod notices the spike after 230ms, and clears the backlog in under a second. After that, it works at 80% of
  # its capacity or more.
  - {name: goodput, signal: throughput, during: {from: 3s, to: 7s}, at_least: 40/s, at_most: 55/s}
  - {signal: utilisation, service: api, during: {from: 3s, to: 7s}, at_least: 80%}
  # It refuses 95 to 110 of every 150 requests.
  - {signal: rejection_rate, defence: adaptive_shedding, during: {from: 3s, to: 7s}, at_least: 62%, at_most: 75%}
  # The limit is 50/s x 40ms = 2 requests in flight, or a few times that after a burst of answers. Even with 20 in
  # flight, a request would take only 400ms.
  - {signal: latency_p99, during: {from: 3s, to: 7s}, at_most: 400ms}
  - {name: none after, signal: rejections, service: api, during: {from: 8500ms}, at_most: 0}
control:
  set: {target.services.api.adaptive_shedding: null}
  must_fail: [goodput, latency_p99]
