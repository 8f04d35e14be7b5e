# Locality load balancing: the priority and weight of each zone.

loc-default:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {outlierDetection: {consecutive5xxErrors: 3}}

loc-off:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer: {localityLbSetting: {enabled: false}}
          outlierDetection: {consecutive5xxErrors: 3}

loc-no-od:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {loadBalancer: {localityLbSetting: {failover: [{from: r1, to: r3}]}}}

loc-failover:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer: {localityLbSetting: {failover: [{from: r1, to: r3}]}}
          outlierDetection: {consecutive5xxErrors: 3}

loc-distribute:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer:
            localityLbSetting: {distribute: [{from: r1/a/*, to: {r1/*: 70, r2/c/*: 30}}]}
          outlierDetection: {consecutive5xxErrors: 3}

loc-distribute-no-od:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer: {localityLbSetting: {distribute: [{from: '*', to: {r1/a/*: 99, r2/*: 1}}]}}

loc-priority:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer:
            localityLbSetting:
              failoverPriority: [topology.kubernetes.io/region, topology.kubernetes.io/zone]
          outlierDetection: {consecutive5xxErrors: 3}

loc-priority-value:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer:
            localityLbSetting: {failoverPriority: [version=v2, topology.kubernetes.io/zone]}
          outlierDetection: {consecutive5xxErrors: 3}

loc-priority-network:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer:
            localityLbSetting:
              failoverPriority: [topology.istio.io/network, topology.kubernetes.io/region]
          outlierDetection: {consecutive5xxErrors: 3}

loc-both:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer:
            localityLbSetting: {failover: [{from: r1, to: r3}], failoverPriority: [version=v1]}
          outlierDetection: {consecutive5xxErrors: 3}

loc-subzones:
  target: subzones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {outlierDetection: {consecutive5xxErrors: 3}}

loc-hash:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer: {consistentHash: {httpHeaderName: x-u}}
          outlierDetection: {consecutive5xxErrors: 3}

x-zone-subsets:
  target: two-zones
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - match: [{sourceLabels: {topology.kubernetes.io/zone: a}}]
            route: [{destination: {host: b, subset: a}}]
          - match: [{sourceLabels: {topology.kubernetes.io/zone: b}}]
            route: [{destination: {host: b, subset: b}}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets:
          - {labels: {topology.kubernetes.io/zone: a}, name: a}
          - {labels: {topology.kubernetes.io/zone: b}, name: b}

x-loc-plain-zones:
  target: three-zones-no-region
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy: {outlierDetection: {consecutive5xxErrors: 3}}

x-loc-plain-distribute:
  target: two-zones-no-region
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer: {localityLbSetting: {distribute: [{from: a, to: {a: 80, b: 20}}]}}
          outlierDetection: {consecutive5xxErrors: 3}

x-loc-distribute-absent:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer:
            localityLbSetting: {distribute: [{from: r1/a/*, to: {r2/*: 50, r9/*: 50}}]}
          outlierDetection: {consecutive5xxErrors: 3}

x-loc-distribute-twice:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer:
            localityLbSetting:
              distribute: [{from: r1/*, to: {r2/*: 100}}, {from: r1/a/*, to: {r3/*: 100}}]
          outlierDetection: {consecutive5xxErrors: 3}

x-loc-subset:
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
        subsets:
          - labels: {version: v1}
            name: v1
            trafficPolicy: {loadBalancer: {localityLbSetting: {failover: [{from: r1, to: r3}]}}}
        trafficPolicy: {outlierDetection: {consecutive5xxErrors: 3}}

x-loc-port:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          outlierDetection: {consecutive5xxErrors: 3}
          portLevelSettings: [{connectionPool: {tcp: {maxConnections: 2}}, port: {number: 80}}]

x-loc-priority-no-od:
  target: four-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer: {localityLbSetting: {failoverPriority: [topology.kubernetes.io/zone]}}

x-loc-priority-app:
  target: caller-versions-in-zones
  resources:
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        trafficPolicy:
          loadBalancer: {localityLbSetting: {failoverPriority: [version]}}
          outlierDetection: {consecutive5xxErrors: 3}
