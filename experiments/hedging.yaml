name: hedging
hypothesis: When one try in twenty stalls, a backup try after 100ms lowers tail latency and adds about 5% more load.
about:
  incident: One request in twenty stalls
  defence: A backup request
  line: "hedge: 100ms"
target:
  services:
    api:
      replicas: 3
      latency: 5ms
      hedge: 100ms
duration: 7s
load: {rate: 150/s}
faults:
  - {type: latency, at: 1s, duration: 5s, service: api, delay: 1s, percent: 5%}
expect:
  # A stalled request takes 100ms, plus up to 25ms of backoff, plus the time of a healthy try. Only 1 request in 400
  # stalls twice.
  - {signal: latency_p99, during: fault, at_most: 350ms}
  # There are 750 x (5% + 0.25%) = 39 backups, plus or minus 4 standard deviations of 6.
  - {signal: hedges, service: api, during: fault, at_least: 15, at_most: 63}
  - {signal: amplification, service: api, during: fault, at_least: 1.02, at_most: 1.09}
  - {signal: availability, at_least: 100%}
control:
  set: {target.services.api.hedge: null}
  must_fail: [latency_p99, hedges]
