name: avalanche
hypothesis: When catalog hangs in one datacenter, timeouts and ejection keep the whole site from falling.
target:
  name: shop
  description: 'A web shop in two datacenters and three tiers: frontend, then catalog and checkout, then inventory.
    Its policy comes as strict.yaml (the default), lenient.yaml and off.yaml.'
  zones: [dc-a, dc-b]
  entry: frontend
  services:
    frontend:
      latency: 2ms
      calls:
      - {service: catalog}
      replicas: 2
      workers: 32
      routes:
        /checkout:
          calls:
          - {service: checkout, method: POST}
        /search: {latency: 200ms}
        /account:
          latency: 200ms
          calls: []
    catalog:
      latency: 5ms
      calls:
      - {service: inventory}
      replicas: 4
      workers: 32
      port: 8080
    checkout:
      latency: 10ms
      calls:
      - {service: inventory, path: /reserve, method: POST}
      replicas: 2
      workers: 8
      port: 8080
    inventory: {latency: 2ms, replicas: 2, port: 8080}
policies: [policies.yaml]
seed: 1
duration: 16s
load:
  rate: 120/s
  timeout: 2.5s
  retries: 1
  requests:
  - {name: search, path: /search, weight: 4.0}
  - {name: account, path: /account}
faults:
- {type: outage, at: 2s, duration: 7s, service: catalog, zone: dc-a, mode: hang}
slo: {availability: 99.9%, latency: 500ms, window: 30d}
expect:
- {signal: availability, name: site stays up, during: fault, at_least: 99%}
- {request: account, signal: availability, name: other pages stay up, during: fault, at_least: 99%}
- signal: availability
  name: up at the end
  during: {from: 13s, to: 16s}
  at_least: 99%
- {service: catalog, signal: ejections, at_least: 2}
control:
  set:
    policies: [control/policies.yaml]
  must_fail: [site stays up, other pages stay up, up at the end]
