name: ejection-cap
hypothesis: When every pod fails for a while, the ejection cap and the panic threshold let traffic recover at once.
about:
  incident: Every pod fails for a while, so every pod is ejected
  defence: A cap on ejection, and the panic threshold
  line: "maxEjectionPercent: 75, minHealthPercent: 50"
target:
  services:
    api: {replicas: 4, latency: 2ms}
policies: [istio/ejection-cap.yaml]
duration: 7s
load: {rate: 100/s}
faults:
  - {type: errors, at: 1s, duration: 4s, service: api}
expect:
  # All 4 pods fail 5 times in a row, but only 75% of them may be ejected.
  - {signal: ejected, service: api, at_least: 3, at_most: 3}
  # Only 25% of the pods are left, which is below the panic threshold of 50%. So Envoy may send each of the last 200
  # requests to any of the 4 pods.
  - {name: panic, signal: envoy_stat, stat: lb_healthy_panic, service: api, during: {from: 5s}, at_least: 190}
  - {name: no 503 UH, signal: responses, service: api, flag: UH, at_most: 0}
  - {signal: availability, during: recovery, at_least: 100%}
control:
  # In the control, all 4 pods stay ejected for 30s, even after they have recovered.
  set:
    policies.DestinationRule.api.spec.trafficPolicy.outlierDetection.maxEjectionPercent: 100
    policies.DestinationRule.api.spec.trafficPolicy.outlierDetection.minHealthPercent: 0
  must_fail: [ejected, no 503 UH, availability]
