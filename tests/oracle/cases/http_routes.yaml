# The Gateway API: HTTPRoutes and retry budgets.

hr-plain:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 80}]}]

hr-timeout:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 80}], timeouts: {request: 2s}}]

hr-backend:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 80}], timeouts: {backendRequest: 1s, request: 2s}}]

hr-backendonly:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 80}], timeouts: {backendRequest: 1s}}]

hr-zero:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 80}], timeouts: {request: 0s}}]

hr-retry:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 80}], retry: {}}]

hr-retry0:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 80}], retry: {attempts: 0}}]

hr-retryall:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            retry: {attempts: 3, backoff: 100ms, codes: [503, 500]}
            timeouts: {backendRequest: 1s, request: 2s}

hr-retrybackend:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            retry: {attempts: 3}
            timeouts: {backendRequest: 1s}

hr-retry0backend:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            retry: {attempts: 0}
            timeouts: {backendRequest: 1s}

hr-mirror:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            filters:
              - {requestMirror: {backendRef: {name: c, port: 80}, percent: 10}, type: RequestMirror}

hr-mirrorfrac:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            filters:
              - requestMirror:
                  backendRef: {name: c, port: 80}
                  fraction: {denominator: 8, numerator: 1}
                type: RequestMirror

hr-rewrite:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            filters:
              - type: URLRewrite
                urlRewrite: {hostname: h, path: {replacePrefixMatch: /b/, type: ReplacePrefixMatch}}
            matches: [{path: {value: /a/}}]

hr-strip:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            filters:
              - type: URLRewrite
                urlRewrite: {path: {replacePrefixMatch: /, type: ReplacePrefixMatch}}
            matches: [{path: {value: /a}}]

hr-prepend:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            filters:
              - type: URLRewrite
                urlRewrite: {path: {replacePrefixMatch: /b, type: ReplacePrefixMatch}}

hr-full:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            filters:
              - {type: URLRewrite, urlRewrite: {path: {replaceFullPath: /b, type: ReplaceFullPath}}}

hr-headers:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            filters:
              - requestHeaderModifier:
                  add: [{name: b, value: '2'}]
                  remove: [c]
                  set: [{name: A, value: '1'}]
                type: RequestHeaderModifier

hr-weights:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 80, weight: 3}, {name: c, port: 80}]}]

hr-missing:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 80}, {name: nope, port: 80}]}]

hr-none:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{matches: [{path: {value: /}}]}]

hr-weight0:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 80, weight: 0}]}]

hr-redirect:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{filters: [{requestRedirect: {scheme: https}, type: RequestRedirect}]}]

hr-order:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /a}}]
            timeouts: {request: 1s}
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {type: RegularExpression, value: /a/b.*}}]
            timeouts: {request: 2s}
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {type: Exact, value: /a}}]
            timeouts: {request: 3s}
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /a/b}}]
            timeouts: {request: 4s}
          - backendRefs: [{name: b, port: 80}]
            matches: [{method: GET, path: {value: /a}}]
            timeouts: {request: 5s}
          - backendRefs: [{name: b, port: 80}]
            matches: [{headers: [{name: h, value: v}], path: {value: /a}}]
            timeouts: {request: 6s}

hr-regex-root:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {type: RegularExpression, value: /a/b.*}}]
            timeouts: {request: 2s}
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /}}]
            timeouts: {request: 1s}

hr-two:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /}}]
            timeouts: {request: 1s}
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /a}}]
            timeouts: {request: 2s}

hr-port:
  target: b-on-two-ports
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b, port: 8080}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /}}]
            timeouts: {request: 1s}

hr-consumer:
  target: caller-in-front
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /}}]
            timeouts: {request: 1s}
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x, namespace: front}
      spec:
        parentRefs: [{group: '', kind: Service, name: b, namespace: default}]
        rules: [{backendRefs: [{name: b, namespace: default, port: 80}], timeouts: {request: 2s}}]

hr-vs-older:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /}}]
            timeouts: {request: 1s}
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}]

hr-vs-newer:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /}}]
            timeouts: {request: 1s}
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}]

hr-vs-older-far:
  target: caller-in-front
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /}}]
            timeouts: {request: 1s}
    - kind: VirtualService
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 2s}]

hr-gateway:
  host: x.com
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: gw}
      spec:
        gatewayClassName: istio
        listeners: [{name: http, port: 80, protocol: HTTP}]
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{name: gw}]
        rules: [{backendRefs: [{name: a, port: 80}], timeouts: {request: 1s}}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: a
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}

hr-gateway-hosts:
  host: x.com
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: gw}
      spec:
        gatewayClassName: istio
        listeners: [{name: http, port: 80, protocol: HTTP}]
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{name: gw}]
        rules: [{backendRefs: [{name: a, port: 80}], timeouts: {request: 1s}}]
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: w}
      spec:
        hostnames: [x.com]
        parentRefs: [{name: gw}]
        rules: [{backendRefs: [{name: a, port: 80}], matches: [{path: {value: /x}}]}]

hr-gateway-nogrant:
  target: c-in-other
  host: x.com
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {name: gw}
      spec:
        gatewayClassName: istio
        listeners: [{name: http, port: 80, protocol: HTTP}]
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{name: gw}]
        rules:
          - {backendRefs: [{name: a, port: 80}]}
          - {backendRefs: [{name: c, namespace: other, port: 80}], matches: [{path: {value: /c}}]}

btp-default:
  resources:
    - apiVersion: gateway.networking.x-k8s.io/v1alpha1
      kind: XBackendTrafficPolicy
      metadata: {name: x}
      spec:
        retryConstraint: {}
        targetRefs: [{group: '', kind: Service, name: b}]

btp-set:
  resources:
    - apiVersion: gateway.networking.x-k8s.io/v1alpha1
      kind: XBackendTrafficPolicy
      metadata: {name: x}
      spec:
        retryConstraint:
          budget: {interval: 2s, percent: 5}
          minRetryRate: {count: 2, interval: 1s}
        targetRefs: [{group: '', kind: Service, name: b}]

btp-dr:
  resources:
    - apiVersion: gateway.networking.x-k8s.io/v1alpha1
      kind: XBackendTrafficPolicy
      metadata: {name: x}
      spec:
        retryConstraint: {}
        targetRefs: [{group: '', kind: Service, name: b}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}

x-hr-sections:
  target: b-on-two-ports
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b, port: 80}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /a}}]
            timeouts: {request: 1s}
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /}}]
            timeouts: {request: 2s}

x-hr-sectionname:
  target: b-on-two-ports
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b, sectionName: http-8080}]
        rules:
          - backendRefs: [{name: b, port: 80}]
            matches: [{path: {value: /}}]
            timeouts: {request: 1s}

x-hr-hash:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 80}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {loadBalancer: {consistentHash: {httpHeaderName: x-u}}}

x-hr-badport:
  resources:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: HTTPRoute
      metadata: {name: x}
      spec:
        parentRefs: [{group: '', kind: Service, name: b}]
        rules: [{backendRefs: [{name: b, port: 81}]}]
