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
  # 25 writes per second that take 3s each would need 75 workers. There are only 16, so any pod that takes writes is
  # full.
  - {name: writes are stuck, signal: availability, request: write, during: {from: 1.5s, to: 4s}, at_most: 0%}
  - {name: reads go on, signal: availability, request: read, at_least: 100%}
  # The pod for writes gets no reads. It gets a quarter of the 400 requests, plus or minus 4 standard deviations of
  # 2.2%.
  - {signal: traffic_share, service: api, version: writes, during: fault, at_least: 16%, at_most: 34%}
control:
  # The control has the same two pods, but both of them take reads and writes.
  policies: []
  must_fail: [reads go on, traffic_share]
