name: retry-modes
hypothesis: When one pod fails, a retry on the same pod fails too, and moving on to the next one saves the request.
about:
  incident: One pod fails, and retries go to the same pod
  defence: Fail over to the next pod, after a backoff with jitter
  line: "failover: 1"
target:
  entry: web
  services:
    web:
      calls: [{service: api, retries: 1, failover: 1, backoff: 200ms}]
    api: {replicas: 3}
duration: 7s
load: {rate: 60/s}
faults:
  - {type: errors, at: 1s, duration: 5s, service: api, pods: 1}
expect:
  - {signal: availability, at_least: 100%}
  # A third of the 300 calls start at the bad pod. Each is retried twice: once on that pod, and once on the next pod.
  # For a few of the last calls, the fault ends before the first retry.
  - {signal: own_retries, service: api, at_least: 190, at_most: 204}
  # So the bad pod gets 2 of every 5 tries.
  - {signal: traffic_share, service: api, during: fault, at_least: 38%, at_most: 43%}
  # The two retries wait for up to 200ms and up to 400ms. Without jitter, every such call would take 600ms. With
  # jitter, the slowest 30% of them take 380ms or more, plus or minus 4 standard deviations of 18ms.
  - {name: the backoff has jitter, signal: latency_p90, during: fault, at_least: 300ms, at_most: 520ms}
control:
  set: {target.services.web.calls.0.failover: 0}
  must_fail: [availability]
