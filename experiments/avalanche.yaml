name: avalanche
hypothesis: When catalog hangs in one datacenter, timeouts and ejection prevent an outage of the whole site.
about:
  incident: One service hangs, and the whole site goes down and stays down
  defence: Timeouts and ejection
  line: "perTryTimeout: 100ms"
# Without these defences, calls to the hung pods occupy every frontend worker, and a queue builds up. The edge retries
# and users reload, so each request is sent 4 times. That is 480/s, but frontend can serve only 320/s. So the queue
# keeps growing even after catalog has recovered.
target: shop
policies: [defences/edge-retry.yaml, defences/avalanche.yaml]
duration: 16s
load:
  rate: 120/s
  timeout: 2.5s
  retries: 1
  requests:
    - {name: search, path: /search, weight: 4}
    - {name: account, path: /account} # never calls catalog
faults:
  - {type: outage, mode: hang, at: 2s, duration: 7s, service: catalog, zone: dc-a}
expect:
  - {name: site stays up, signal: availability, during: fault, at_least: 99%}
  - {name: other pages stay up, signal: availability, request: account, during: fault, at_least: 99%}
  - {name: up at the end, signal: availability, during: {from: 13s, to: 16s}, at_least: 99%}
  - {signal: ejections, service: catalog, at_least: 2}
control:
  policies: [defences/edge-retry.yaml]
  must_fail: [site stays up, other pages stay up, up at the end]
