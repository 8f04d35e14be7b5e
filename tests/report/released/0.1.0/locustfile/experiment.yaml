name: locustfile
hypothesis: ''
target:
  services:
    api: {latency: 2ms}
policies: [policies.yaml]
seed: 1
duration: 4s
load: {locustfile: /srv/drills/users.py, users: 4}
faults:
- {type: errors, at: 1.5s, duration: 1s, service: api, status: 500}
expect:
- {signal: failures, at_least: 20}
- {signal: availability, at_least: 99%}
