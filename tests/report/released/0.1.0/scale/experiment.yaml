name: scale
hypothesis: ''
target:
  services:
    api:
      latency: 2ms
      versions:
        v1: {replicas: 1}
policies: [policies.yaml]
seed: 1
duration: 4s
load: {rate: 40/s}
faults: []
actions:
- {type: scale, at: 1s, service: api, version: v1, replicas: 2}
- {type: note, at: 2s, text: a second pod is up}
expect:
- {signal: availability, at_least: 100%}
- {service: api, version: v1, signal: traffic_share, at_least: 100%}
