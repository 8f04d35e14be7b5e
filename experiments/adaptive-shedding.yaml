name: adaptive-shedding
hypothesis: In a spike, a service finds its own limit from what it has been seen to pass, and keeps its goodput.
about:
  incident: A spike, and nobody knows the capacity
  defence: Adaptive load shedding
  line: "adaptive_shedding: true"
target:
  services:
    api:
      # 50/s.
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
  # At half its capacity it is not busy, and refuses nothing.
  - {name: none before, signal: rejections, service: api, during: {to: 1400ms}, at_most: 0}
  # It takes 230ms to notice, and under a second to work off what came in meanwhile. Then it runs at 80% or more.
  - {name: goodput, signal: throughput, during: {from: 3s, to: 7s}, at_least: 40/s, at_most: 55/s}
  - {signal: utilisation, service: api, during: {from: 3s, to: 7s}, at_least: 80%}
  # 95 to 110 of every 150.
  - {signal: rejection_rate, defence: adaptive_shedding, during: {from: 3s, to: 7s}, at_least: 62%, at_most: 75%}
  # The limit is 50/s x 40ms = 2, and a few times that after a burst of answers. Even 20 would take only 400ms.
  - {signal: latency_p99, during: {from: 3s, to: 7s}, at_most: 400ms}
  - {name: none after, signal: rejections, service: api, during: {from: 8500ms}, at_most: 0}
control:
  set: {target.services.api.adaptive_shedding: null}
  must_fail: [goodput, latency_p99]
