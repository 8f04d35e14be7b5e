# VirtualServices on Istio's Gateways. `host` is the Host header of the load.

gw-basic:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {name: x}
      spec:
        gateways: [gw]
        hosts: ['*']
        http: [{route: [{destination: {host: a}}], timeout: 1s}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: a
        trafficPolicy:
          connectionPool: {tcp: {maxConnections: 2}}
          outlierDetection: {consecutive5xxErrors: 3}

gw-port:
  target: a-on-9080
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {name: x}
      spec:
        gateways: [gw]
        hosts: ['*']
        http: [{route: [{destination: {host: a}}]}]

gw-join:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        gateways: [gw]
        hosts: [x.com]
        http: [{route: [{destination: {host: a}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        gateways: [gw]
        hosts: [x.com]
        http:
          - match: [{uri: {prefix: /b}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]

gw-wild-exact:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        gateways: [gw]
        hosts: ['*']
        http: [{route: [{destination: {host: a}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        gateways: [gw]
        hosts: [x.com]
        http: [{match: [{uri: {prefix: /b}}], route: [{destination: {host: a}}]}]

gw-private-newer:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        gateways: [gw]
        hosts: [x.com]
        http: [{match: [{uri: {prefix: /b}}], route: [{destination: {host: a}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        exportTo: [istio-system]
        gateways: [gw]
        hosts: [x.com]
        http: [{match: [{uri: {prefix: /b}}], route: [{destination: {host: a}}], timeout: 2s}]

gw-hash:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {name: x}
      spec:
        gateways: [gw]
        hosts: ['*']
        http: [{route: [{destination: {host: a}}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: a
        trafficPolicy: {loadBalancer: {consistentHash: {httpHeaderName: x-u}}}

gw-private-dr:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {name: x}
      spec:
        gateways: [gw]
        hosts: ['*']
        http: [{route: [{destination: {host: a, subset: s}}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        exportTo: [.]
        host: a
        subsets: [{labels: {app: a}, name: s}]

gw-and-mesh:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {name: x}
      spec:
        gateways: [gw, mesh]
        hosts: [a, x.com]
        http:
          - {match: [{gateways: [gw]}], route: [{destination: {host: a}}], timeout: 1s}
          - {route: [{destination: {host: a}}], timeout: 2s}

gw-zones:
  target: four-zones
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {name: x}
      spec:
        gateways: [gw]
        hosts: ['*']
        http: [{route: [{destination: {host: a}}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: a
        trafficPolicy: {outlierDetection: {consecutive5xxErrors: 3}}

x-gw-two:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: [x.com], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: Gateway
      metadata: {name: gw2}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*.com'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        gateways: [gw]
        hosts: [x.com]
        http: [{route: [{destination: {host: a}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: w}
      spec:
        gateways: [gw2]
        hosts: [x.com]
        http: [{match: [{uri: {prefix: /b}}], route: [{destination: {host: a}}], timeout: 2s}]

x-gw-two-order:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: [x.com], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: Gateway
      metadata: {name: gw2}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: [x.com], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        gateways: [gw]
        hosts: [x.com]
        http: [{match: [{uri: {prefix: /b}}], route: [{destination: {host: a}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: w}
      spec:
        gateways: [gw2]
        hosts: [x.com]
        http: [{match: [{uri: {prefix: /b}}], route: [{destination: {host: a}}], timeout: 2s}]

x-gw-shared:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw, namespace: istio-system}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*/x.com'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {name: x}
      spec:
        gateways: [istio-system/gw]
        hosts: [x.com]
        http: [{route: [{destination: {host: a}}], timeout: 1s}]

x-gw-narrow:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: [x.com], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        gateways: [gw]
        hosts: ['*']
        http: [{route: [{destination: {host: a}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        gateways: [gw]
        hosts: [x.com]
        http: [{match: [{uri: {prefix: /b}}], route: [{destination: {host: a}}]}]

x-gw-root-dr:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {name: x}
      spec:
        gateways: [gw]
        hosts: ['*']
        http: [{route: [{destination: {host: a}}]}]
    - kind: DestinationRule
      metadata: {name: x, namespace: istio-system}
      spec:
        host: '*.local'
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: a
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 3}}}

x-gw-delegate:
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {name: x}
      spec:
        gateways: [gw]
        hosts: ['*']
        http: [{delegate: {name: d}, match: [{uri: {prefix: /a}}], timeout: 3s}]
    - kind: VirtualService
      metadata: {name: d}
      spec:
        hosts: []
        http: [{retries: {attempts: 5}, route: [{destination: {host: a}}]}]

x-gw-two-ports:
  target: a-on-two-ports
  host: x.com
  resources:
    - kind: Gateway
      metadata: {name: gw}
      spec:
        selector: {istio: ingressgateway}
        servers: [{hosts: ['*'], port: {name: http, number: 80, protocol: HTTP}}]
    - kind: VirtualService
      metadata: {name: x}
      spec:
        gateways: [gw]
        hosts: ['*']
        http: [{route: [{destination: {host: a}}]}]
