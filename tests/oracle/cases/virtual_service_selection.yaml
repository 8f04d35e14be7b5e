# Which VirtualService a caller gets, on which port, and with which delegates.

port-other-service:
  target: c-on-8080
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: c}}]}]

port-other-service-reverse:
  target: b-on-8080
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: c}}]}]

port-other-service-mirror:
  target: c-on-8080
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{mirror: {host: c}, route: [{destination: {host: b.default.svc.cluster.local}}]}]

port-two:
  target: b-on-two-ports
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]

port-two-stated:
  target: b-on-two-ports
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, port: {number: 8080}}}]}]

port-two-match:
  target: b-on-two-ports
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{port: 8080}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s

vs-two:
  resources:
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: z}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: a}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}]

vs-tie:
  resources:
    - kind: VirtualService
      metadata: {name: z}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {name: a}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}]

vs-two-first-other-caller:
  resources:
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: z}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{sourceLabels: {app: z}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: a}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}]

vs-wild:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: ['*.default.svc.cluster.local']
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]

vs-wild-exact:
  resources:
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        hosts: ['*.default.svc.cluster.local']
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}]

vs-wild-two:
  resources:
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        hosts: ['*.local']
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        hosts: ['*.default.svc.cluster.local']
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}]

vs-wild-exact-other-caller:
  resources:
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        hosts: ['*.default.svc.cluster.local']
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{sourceLabels: {app: z}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 2s

vs-private:
  target: caller-in-front
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        exportTo: [.]
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]

vs-named-export:
  target: caller-in-front
  resources:
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        exportTo: [front]
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: w}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}]

vs-caller-ns:
  target: caller-in-front
  resources:
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x, namespace: front}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}]

vs-third-ns:
  resources:
    - kind: VirtualService
      metadata: {name: x, namespace: other}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]

vs-halfname:
  target: caller-in-front
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]

vs-halfname-svc:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]

vs-upper:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [B]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]

vs-star:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: ['*']
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]

vs-tcp-only:
  resources:
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        hosts: [b]
        tcp: [{route: [{destination: {host: b}}]}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}]

delegate-mesh:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - {delegate: {name: d}, match: [{uri: {prefix: /a}}], retries: {attempts: 4}, timeout: 3s}
    - kind: VirtualService
      metadata: {name: d}
      spec:
        hosts: []
        http:
          - match: [{uri: {prefix: /a/b}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
          - match: [{uri: {prefix: /z}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}

delegate-missing:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - {delegate: {name: d}, match: [{uri: {prefix: /a}}]}
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}

delegate-mirrors:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{delegate: {name: d}, mirrors: [{destination: {host: c}}]}]
    - kind: VirtualService
      metadata: {name: d}
      spec:
        hosts: []
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}]}]

delegate-regex:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{delegate: {name: d}, match: [{uri: {regex: /a.*}}]}]
    - kind: VirtualService
      metadata: {name: d}
      spec:
        hosts: []
        http:
          - match: [{headers: {a: {exact: b}}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
          - match: [{uri: {regex: /a.*}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]

x-wild-shadowed:
  resources:
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        hosts: ['*.default.svc.cluster.local']
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: w}
      spec:
        hosts: ['*.default.svc.cluster.local']
        http:
          - match: [{sourceLabels: {app: z}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 2s

x-vs-other-port-listener:
  target: b-on-9080
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: c}}]}]

x-vs-two-hosts:
  target: c-on-8080
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b, c]
        http: [{route: [{destination: {host: b}}], timeout: 1s}]
