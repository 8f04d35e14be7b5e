# The fields of a DestinationRule, with subsets and port-level settings.

dr-all:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          connectionPool:
            http:
              http1MaxPendingRequests: 2
              http2MaxRequests: 3
              idleTimeout: 6s
              maxRequestsPerConnection: 5
              maxRetries: 4
            tcp:
              connectTimeout: 30ms
              maxConnectionDuration: 9s
              maxConnections: 1
              tcpKeepalive: {interval: 2s, probes: 3, time: 10s}

dr-zero:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {http: {maxRetries: 0}, tcp: {maxConnections: 0}}}

dr-idle:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {idleTimeout: 5s}}}

dr-idle0:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {idleTimeout: 0s}}}

dr-httpidle0:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {http: {idleTimeout: 0s}}}

dr-keepalive:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {tcpKeepalive: {}}}}

dr-h2:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {http: {h2UpgradePolicy: UPGRADE, maxConcurrentStreams: 7}}}

dr-client:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {http: {h2UpgradePolicy: UPGRADE, useClientProtocol: true}}}

dr-budget:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {retryBudget: {}}

dr-budget2:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {retryBudget: {minRetryConcurrency: 1, percent: 5}}

dr-budget0:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {retryBudget: {percent: 0}}

dr-od:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {outlierDetection: {}}

dr-odall:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          outlierDetection:
            baseEjectionTime: 3m
            consecutive5xxErrors: 2
            consecutiveGatewayErrors: 1
            interval: 1s
            maxEjectionPercent: 100
            minHealthPercent: 40

dr-od0:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {outlierDetection: {consecutive5xxErrors: 0, consecutiveGatewayErrors: 3}}

dr-odold:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {outlierDetection: {consecutiveErrors: 1}}

dr-odsplit:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          outlierDetection:
            consecutiveLocalOriginFailures: 2
            splitExternalLocalOriginErrors: true

dr-odsplit0:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          outlierDetection:
            consecutiveLocalOriginFailures: 0
            splitExternalLocalOriginErrors: true

dr-odnosplit:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {outlierDetection: {consecutiveLocalOriginFailures: 2}}

dr-odcodes:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {outlierDetection: {outlierDetectionHttpErrorCodes: [429, 503]}}

dr-rr:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {loadBalancer: {simple: ROUND_ROBIN}}

dr-random:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {loadBalancer: {simple: RANDOM, warmupDurationSecs: 5s}}

dr-conn:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {loadBalancer: {simple: LEAST_CONN}}

dr-warm:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {loadBalancer: {warmup: {duration: 5s}}}

dr-warm2:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer:
            simple: ROUND_ROBIN
            warmup: {aggression: 2, duration: 5s, minimumPercent: 1}

dr-warmold:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {loadBalancer: {warmupDurationSecs: 5s}}

dr-hash:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {loadBalancer: {consistentHash: {httpHeaderName: x-u}}}

dr-maglev:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer: {consistentHash: {maglev: {tableSize: 101}, useSourceIp: true}}

dr-maglev0:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {loadBalancer: {consistentHash: {httpQueryParameterName: q, maglev: {}}}}

dr-ring:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer:
            consistentHash: {httpCookie: {name: c, ttl: 0s}, ringHash: {minimumRingSize: 16}}

dr-cookie:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {loadBalancer: {consistentHash: {httpCookie: {name: c, path: /}}}}

dr-ringboth:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer: {consistentHash: {httpHeaderName: c, minimumRingSize: 16, ringHash: {}}}

dr-mtls:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {tls: {mode: ISTIO_MUTUAL}}

dr-hash-vs:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {loadBalancer: {consistentHash: {httpHeaderName: x-u}}}
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - {retries: {attempts: 2}, route: [{destination: {host: b.default.svc.cluster.local}}]}

dr-hash-weights:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]
        trafficPolicy: {loadBalancer: {consistentHash: {httpHeaderName: x-u}}}
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - route:
              - {destination: {host: b, subset: v1}, weight: 1}
              - {destination: {host: b, subset: v2}, weight: 2}

dr-hash-port:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          portLevelSettings:
            - {loadBalancer: {consistentHash: {httpHeaderName: x-u}}, port: {number: 80}}

dr-hash-port-vs:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          portLevelSettings:
            - {loadBalancer: {consistentHash: {httpHeaderName: x-u}}, port: {number: 80}}
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1s}]

dr-subset:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets:
          - labels: {version: v1}
            name: v1
            trafficPolicy: {connectionPool: {http: {maxRetries: 1}}}
        trafficPolicy:
          connectionPool: {tcp: {maxConnections: 3}}
          outlierDetection: {consecutive5xxErrors: 3}
          retryBudget: {}

dr-port:
  target: b-on-two-ports
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          connectionPool: {tcp: {maxConnections: 3}}
          outlierDetection: {consecutive5xxErrors: 3}
          portLevelSettings: [{loadBalancer: {simple: RANDOM}, port: {number: 80}}]
          retryBudget: {percent: 5}

dr-port-budget:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          portLevelSettings: [{connectionPool: {tcp: {maxConnections: 3}}, port: {number: 80}}]
          retryBudget: {percent: 5}

dr-subset-port:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets:
          - labels: {version: v1}
            name: v1
            trafficPolicy:
              loadBalancer: {simple: RANDOM}
              portLevelSettings: [{connectionPool: {tcp: {maxConnections: 4}}, port: {number: 80}}]
              retryBudget: {}
        trafficPolicy:
          connectionPool: {tcp: {maxConnections: 3}}
          outlierDetection: {consecutive5xxErrors: 3}

dr-subset-nolabels:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{name: v1}]

dr-subset-nopods:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v9}, name: v1}]

dr-subset-zone:
  target: four-zones
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {topology.kubernetes.io/zone: a}, name: v1}]

dr-grpc:
  target: b-grpc
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          connectionPool:
            http: {h2UpgradePolicy: DO_NOT_UPGRADE, http2MaxRequests: 3, maxConcurrentStreams: 5}

dr-tcp:
  target: b-tcp
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          connectionPool: {tcp: {idleTimeout: 5s, maxConnectionDuration: 9s, maxConnections: 2}}
          loadBalancer: {consistentHash: {useSourceIp: true}}
          outlierDetection: {consecutive5xxErrors: 3}

dr-tcp-idle:
  target: b-tcp
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {idleTimeout: 5s}}}

dr-tcp-port:
  target: b-tcp
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          connectionPool: {tcp: {idleTimeout: 7s}}
          portLevelSettings: [{connectionPool: {tcp: {idleTimeout: 5s}}, port: {number: 6379}}]
