# What a service gets with no policy, and a service outside the mesh.

defaults: {}

defaults-zones:
  target: four-zones

defaults-grpc:
  target: b-grpc

defaults-h2:
  target: b-http2

defaults-tcp:
  target: b-tcp

defaults-external:
  target: b-external

external-policy:
  target: b-external
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: api.example.com
        trafficPolicy:
          connectionPool: {tcp: {maxConnections: 3}}
          outlierDetection: {consecutive5xxErrors: 3}
