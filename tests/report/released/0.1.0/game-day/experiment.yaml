name: game-day
hypothesis: ''
target:
  services:
    api: {latency: 2ms, replicas: 2}
policies: [policies.yaml]
seed: 1
duration: 5.882s
load:
  rate: null
  stages:
  - {duration: 4.363s, rate: 40/s, to: null}
  - {duration: 1.519s, rate: 60/s}
faults:
- {type: errors, at: 2.082s, duration: 2.591s, service: api, pods: 1, status: 500}
actions:
- {type: detected, at: 3.205s}
- {type: drain, at: 3.522s, pod: api-1}
expect:
- {signal: failures, at_least: 5}
