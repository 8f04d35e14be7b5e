# Which DestinationRules a caller gets, and how they are merged.

dr-merge:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-03T00:00:00Z', name: z}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 3}}}

dr-root:
  resources:
    - kind: DestinationRule
      metadata: {name: x, namespace: istio-system}
      spec:
        host: '*.local'
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}

dr-root-and-own:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {name: x, namespace: istio-system}
      spec:
        host: '*.local'
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

dr-caller-wild:
  target: caller-in-front
  resources:
    - kind: DestinationRule
      metadata: {name: x, namespace: front}
      spec:
        host: '*.local'
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 3}}}

dr-private:
  target: caller-in-front
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        exportTo: [.]
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}

dr-third:
  resources:
    - kind: DestinationRule
      metadata: {name: x, namespace: other}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}

dr-export-away:
  target: caller-in-front
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        exportTo: [front]
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}

dr-export-away-shadows-wild:
  target: caller-in-front
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        exportTo: [other]
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
    - kind: DestinationRule
      metadata: {name: w}
      spec:
        host: '*.default.svc.cluster.local'
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 3}}}

dr-private-then-public:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        exportTo: [.]
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

dr-public-then-private:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        exportTo: [.]
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: w}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

dr-selector:
  resources:
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
        workloadSelector: {matchLabels: {app: a}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: w}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 3}}}

dr-selector-subsets:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
        workloadSelector: {matchLabels: {app: a}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: w}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

dr-selector-subsets-newer:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
        workloadSelector: {matchLabels: {app: a}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

dr-selector-server:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
        workloadSelector: {matchLabels: {app: b}}

dr-selector-other:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
        workloadSelector: {matchLabels: {app: z}}
    - kind: DestinationRule
      metadata: {name: x, namespace: istio-system}
      spec:
        host: '*.local'
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 3}}}

dr-selector-other-far:
  target: caller-in-front
  resources:
    - kind: DestinationRule
      metadata: {name: x, namespace: front}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
        workloadSelector: {matchLabels: {app: z}}
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 3}}}

x-dr-private-older:
  resources:
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        exportTo: [.]
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 1}}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 100}}}

x-dr-same-export:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        exportTo: [.]
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        exportTo: [.]
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

x-dr-star-and-unset:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        exportTo: ['*']
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

x-dr-unset-and-star:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        exportTo: ['*']
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

x-dr-subsets-then-star-policy:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: w}
      spec:
        exportTo: ['*']
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}

x-dr-two-selectors:
  target: caller-with-tier
  resources:
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
        workloadSelector: {matchLabels: {app: a}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: w}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 3}}}
        workloadSelector: {matchLabels: {tier: web}}

x-dr-selector-private:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}}]}]
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-02T00:00:00Z', name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
        workloadSelector: {matchLabels: {app: a}}
    - kind: DestinationRule
      metadata: {creationTimestamp: '2026-01-01T00:00:00Z', name: w}
      spec:
        exportTo: [.]
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

x-dr-upper:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: B
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}

x-dr-halfname:
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default
        trafficPolicy: {connectionPool: {tcp: {maxConnections: 2}}}
