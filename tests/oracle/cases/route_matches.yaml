# The conditions of a VirtualService's rule.

match-prefix:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{uri: {prefix: /a}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-regex:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{ignoreUriCase: true, uri: {regex: /a.*}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-all:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{uri: {regex: .*}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-slash:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{uri: {prefix: /}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-empty:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - {match: [{}], route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-named:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{name: nn}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-two:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{uri: {exact: /a}}, {method: {exact: POST}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-headers:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{headers: {a: {prefix: x}, m: {regex: a|b}, p: {}, z: {exact: '1'}}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-star:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{headers: {a: {regex: '*'}}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-emptyexact:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{headers: {a: {exact: ''}}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-emptyprefix:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{headers: {a: {prefix: ''}}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-upper:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{headers: {X-User: {exact: a}}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-without:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{withoutHeaders: {a: {exact: x}, b: {}}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-query:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{queryParams: {a: {exact: x}, b: {regex: y+}, c: {prefix: z}, d: {}}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-queryempty:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{queryParams: {a: {exact: ''}}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-port:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{port: 80}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-otherport:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{port: 81}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-source:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{sourceLabels: {app: a}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-othersource:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{sourceLabels: {app: z}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-sourcens:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{sourceNamespace: default}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-meshgw:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{gateways: [mesh], sourceLabels: {app: z}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-authority:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{authority: {prefix: b}, scheme: {exact: http}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-canonical:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{sourceLabels: {topology.kubernetes.io/zone: local}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}

match-nofallback:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{uri: {prefix: /a}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]

match-nocaller:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{sourceLabels: {app: z}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s

x-canonical-source:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{sourceLabels: {service.istio.io/canonical-name: a}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s
          - {route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}
