name: split-pools
hypothesis: With reads and writes on separate pods, writes that are stuck on the database do not stop reads.
about:
  incident: Stuck writes take every worker, and reads stop too
  defence: Separate pods for reads and writes
  line: "destination: {host: api, subset: writes}"
target:
  entry: api
  services:
    api:
      versions: {reads: 1, writes: 1}
      workers: 8
      latency: 5ms
      routes: {/orders: {calls: [{service: database, method: POST}]}}
    database: {latency: 5ms}
policies: [istio/split-pools.yaml]
duration: 6s
load:
  rate: 100/s
  timeout: 1s
  requests:
    - {name: read, path: /products, weight: 3}
    - {name: write, method: POST, path: /orders}
faults:
  - {type: latency, at: 1s, duration: 4s, service: database, delay: 3s}
expect:
  # 25 writes a second that take 3s would hold 75 workers. There are 16, so whichever pod takes writes is full.
  - {name: writes are stuck, signal: availability, request: write, during: {from: 1.5s, to: 4s}, at_most: 0%}
  - {name: reads go on, signal: availability, request: read, at_least: 100%}
  # The writes' pod gets their quarter of the 400 requests, give or take 4 standard deviations of 2.2%, and no read.
  - {signal: traffic_share, service: api, version: writes, during: fault, at_least: 16%, at_most: 34%}
control:
  # The same two pods, both taking both.
  policies: []
  must_fail: [reads go on, traffic_share]
