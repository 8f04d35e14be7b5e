name: default-retries
hypothesis: With no retries block, an error that a server answers is not retried.
target:
  services:
    api: {replicas: 2}
policies: []
duration: 2s
load: {rate: 50/s}
faults:
  - {type: errors, at: 0s, service: api, status: 503}
expect:
  - {signal: retries, service: api, at_most: 0}
  - {signal: failures, at_least: 100}
