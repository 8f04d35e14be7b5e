name: bulkhead
hypothesis: When reviews slows down, it can hold only four of web's ten workers, and other pages stay fast.
about:
  incident: One slow dependency takes every worker
  defence: A bulkhead
  line: "bulkhead: 4"
target:
  entry: web
  services:
    web:
      workers: 10
      routes:
        /reviews:
          calls: [{service: reviews, bulkhead: 4}]
    reviews: {latency: 5ms}
duration: 6s
load:
  rate: 40/s
  requests:
    - {name: home}
    - {name: reviews, path: /reviews}
faults:
  - {type: slow_pod, at: 1s, duration: 4s, service: reviews, latency: 1s}
expect:
  - {name: other pages stay fast, signal: latency_max, request: home, during: fault, at_most: 200ms}
  # Each of the bulkhead's 4 slots completes one call per second.
  - {signal: arrivals, service: reviews, during: fault, at_least: 13, at_most: 18}
  # The other 64 of the 80 calls are refused, plus or minus 4 standard deviations of 6.
  - {signal: rejections, defence: bulkhead, during: fault, at_least: 40, at_most: 88}
  # Calls to reviews occupy only 4 of the 10 workers.
  - {signal: utilisation, service: web, during: fault, at_most: 45%}
control:
  set: {target.services.web.routes./reviews.calls.0.bulkhead: null}
  must_fail: [other pages stay fast, rejections, utilisation]
