name: attempts
hypothesis: Three attempts are four tries on each hop, and hops multiply.
target:
  entry: web
  services:
    web: {calls: [api]}
    api: {}
policies: [istio/attempts.yaml]
duration: 2s
load: {rate: 10/s}
faults:
  - {type: errors, at: 0s, service: api}
expect:
  - {name: web gets 4 tries, signal: amplification, service: web, at_least: 4, at_most: 4}
  - {name: api gets 16 tries, signal: amplification, service: api, at_least: 16, at_most: 16}
