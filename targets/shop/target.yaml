name: shop
description: >-
  A web shop in two datacenters and three tiers: frontend, then catalog and checkout, then inventory.
  Its policy comes as strict.yaml (the default), lenient.yaml and off.yaml.
zones: [dc-a/a, dc-b/b]
entry: frontend
policies: [strict.yaml]
services:
  frontend:
    replicas: 2
    workers: 32
    latency: 2ms
    calls: [catalog]
    routes:
      /checkout: {calls: [{service: checkout, method: POST}]}
      # These pages are slow to render. At 200ms each, the 64 workers can serve 320 of them per second.
      /search: {latency: 200ms}
      /account: {latency: 200ms, calls: []}
  catalog:
    replicas: 4
    port: 8080
    workers: 32
    latency: 5ms
    calls: [inventory]
  checkout:
    replicas: 2
    port: 8080
    workers: 8
    latency: 10ms
    calls: [{service: inventory, method: POST, path: /reserve}]
  inventory:
    replicas: 2
    port: 8080
    latency: 2ms
load:
  # This rate is low enough for `explore` to run three meshes at once on two cores.
  rate: 80/s
  requests:
    - {name: browse, path: /products, weight: 4}
    - {name: buy, method: POST, path: /checkout}
# With strict.yaml, this latency allows two tries of catalog that time out, their backoff, and a third try.
slo: {availability: 99.9%, latency: 750ms, window: 30d}
