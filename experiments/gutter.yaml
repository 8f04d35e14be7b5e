name: gutter
hypothesis: Requests that the main pool refuses go to a small spare pool, and back to the main pool if the spare is full.
about:
  incident: Part of a pool refuses requests
  defence: A gutter pool
  line: "gutter: 10%"
target:
  services:
    api:
      replicas: 10
      # A pod serves at most 3 workers / 100ms = 30/s, and refuses any other requests.
      workers: 3
      queue: 0
      latency: 100ms
      gutter: 10%
policies: [istio/round-robin.yaml]
duration: 7s
load: {rate: 100/s}
faults:
  - {type: errors, at: 1s, duration: 5s, service: api, pods: 4}
expect:
  - {name: the gutter is idle, signal: gutter_tries, service: api, during: {to: 0.8s}, at_most: 0}
  # 4 of the 10 pods fail, so about 200 of the 500 first tries are refused.
  - {signal: gutter_tries, service: api, during: fault, at_least: 160, at_most: 240}
  # The gutter can serve at most 150 of those. It serves about 100, because they arrive in bursts. The others go back
  # to the main pool.
  - {signal: gutter_returns, service: api, during: fault, at_least: 30, at_most: 140}
  # The main pool again refuses up to 4 in 10 of those. So at most 56 of 500 requests fail. With no gutter, 200 fail.
  - {signal: availability, during: fault, at_least: 85%}
control:
  set: {target.services.api.gutter: null}
  must_fail: [gutter_tries, availability]
