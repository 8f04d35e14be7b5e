# Three weaknesses are planted in istio.yaml. hardened.yaml is the same mesh without them.
name: planted
entry: web
policies: [istio.yaml]
services:
  web: {replicas: 2, calls: [api]}
  api: {replicas: 2, calls: [db]}
  db: {replicas: 2}
load: {rate: 40/s, timeout: 2s}
slo: {availability: 97%, latency: 1s}
