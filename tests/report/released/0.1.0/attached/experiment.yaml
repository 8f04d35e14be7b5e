name: attached
hypothesis: ''
target:
  attach: {url: 'http://127.0.0.1:18080'}
seed: 1
duration: 3s
load: {rate: 40/s}
faults: []
expect:
- {signal: availability, at_least: 100%}
- {signal: latency_p90, at_most: 200ms}
