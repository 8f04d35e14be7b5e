# What a VirtualService's rule does with a request.

retry-empty:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{retries: {}, route: [{destination: {host: b.default.svc.cluster.local}}]}]

retry-zero:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - {retries: {attempts: 0}, route: [{destination: {host: b.default.svc.cluster.local}}]}

retry-plain:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - retries: {attempts: 3, perTryTimeout: 1s}
            route: [{destination: {host: b.default.svc.cluster.local}}]

retry-codes:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - retries: {attempts: 3, retryOn: '503,5xx'}
            route: [{destination: {host: b.default.svc.cluster.local}}]

retry-onlycode:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - retries: {attempts: 3, retryOn: '503'}
            route: [{destination: {host: b.default.svc.cluster.local}}]

retry-odd:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - retries: {attempts: 3, retryOn: '599'}
            route: [{destination: {host: b.default.svc.cluster.local}}]

retry-space:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - retries: {attempts: 3, retryOn: '5xx, reset'}
            route: [{destination: {host: b.default.svc.cluster.local}}]

retry-backoff:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - retries: {attempts: 2, backoff: 100ms}
            route: [{destination: {host: b.default.svc.cluster.local}}]

retry-remote:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - retries: {attempts: 2, retryRemoteLocalities: true}
            route: [{destination: {host: b.default.svc.cluster.local}}]

retry-same:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - retries: {attempts: 2, retryIgnorePreviousHosts: false}
            route: [{destination: {host: b.default.svc.cluster.local}}]

retry-noattempts:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - retries: {perTryTimeout: 1s}
            route: [{destination: {host: b.default.svc.cluster.local}}]

retry-noattempts2:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - {retries: {retryOn: 5xx}, route: [{destination: {host: b.default.svc.cluster.local}}]}

retry-comma:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - retries: {attempts: 2, retryOn: '5xx,'}
            route: [{destination: {host: b.default.svc.cluster.local}}]

retry-h3:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - retries:
              attempts: 2
              retryOn: 'http3-post-connect-failure,reset-before-request,envoy-ratelimited'
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-timeout:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1.5s}]

rule-timeout0:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 0s}]

rule-timeoutmin:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1m30s}]

rule-timeoutus:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default.svc.cluster.local}}], timeout: 1500us}]

rule-delay:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - fault: {delay: {fixedDelay: 2s, percentage: {value: 0.1}}}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-delaynopct:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - fault: {delay: {fixedDelay: 2s}}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-delayold:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - fault: {delay: {fixedDelay: 2s, percent: 10}}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-abort:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - fault: {abort: {httpStatus: 503, percentage: {value: 33.3333}}}
            retries: {attempts: 3}
            route: [{destination: {host: b.default.svc.cluster.local}}]
            timeout: 1s

rule-abortnopct:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - fault: {abort: {httpStatus: 503}}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-abortgrpc:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - fault: {abort: {grpcStatus: UNAVAILABLE, percentage: {value: 5}}}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-abort600:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - fault: {abort: {httpStatus: 600, percentage: {value: 5}}}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-mirror:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{mirror: {host: c}, route: [{destination: {host: b.default.svc.cluster.local}}]}]

rule-mirrorpct:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - mirror: {host: c}
            mirrorPercentage: {value: 12.5}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-mirror0:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - mirror: {host: c}
            mirrorPercentage: {value: 0}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-mirrorempty:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - mirror: {host: c}
            mirrorPercentage: {}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-mirrorold:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - mirror: {host: c}
            mirrorPercent: 20
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-mirrors:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - mirrors: [{destination: {host: c}, percentage: {value: 5}}, {destination: {host: b}}]
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-rewrite:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - rewrite: {authority: yy, uri: /x}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-regex:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - rewrite: {uriRegexRewrite: {match: ^/a(.*), rewrite: /b\1}}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-headers:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - headers:
              request: {add: {c: '3'}, remove: [d], set: {A: '2', b: '1', host: h}}
              response: {remove: [f], set: {e: '4'}}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-removehost:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - headers: {request: {remove: [host]}}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-envoyhdr:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - headers: {request: {set: {x-envoy-max-retries: '5'}}}
            route: [{destination: {host: b.default.svc.cluster.local}}]

rule-cors:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - corsPolicy: {allowOrigins: [{exact: 'https://x'}]}
            route: [{destination: {host: b.default.svc.cluster.local}}]

action-redirect:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{redirect: {redirectCode: 302, uri: /x}}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-redirectport:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{redirect: {derivePort: FROM_REQUEST_PORT, scheme: https}}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-redirectprefix:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{redirect: {prefixRewrite: /y}}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-direct:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{directResponse: {body: {string: hi}, status: 418}}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-directfault:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - directResponse: {status: 200}
            fault: {delay: {fixedDelay: 1s, percentage: {value: 100}}}
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-weights:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - route:
              - {destination: {host: b, subset: v1}, weight: 1}
              - {destination: {host: b, subset: v2}, weight: 2}
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-weight0:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - route:
              - {destination: {host: b, subset: v1}, weight: 100}
              - {destination: {host: b, subset: v2}}
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-weightsingle0:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v1}, weight: 0}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-nosubset:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b, subset: v9}}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-nohost:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: nope}}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-halfname:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http: [{route: [{destination: {host: b.default}}]}]
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-desthdr:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - headers: {request: {set: {a: '1'}}}
            route:
              - {destination: {host: b}, headers: {request: {set: {a: '2', host: z}}}, weight: 50}
              - {destination: {host: c}, weight: 50}
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]

action-desthdr0:
  resources:
    - kind: VirtualService
      metadata: {name: x}
      spec:
        hosts: [b.default.svc.cluster.local]
        http:
          - headers: {request: {set: {a: '1'}}}
            route:
              - {destination: {host: b}, headers: {request: {set: {a: '2'}}}, weight: 100}
              - {destination: {host: c}, weight: 0}
    - kind: DestinationRule
      metadata: {name: x}
      spec:
        host: b.default.svc.cluster.local
        subsets: [{labels: {version: v1}, name: v1}, {labels: {version: v2}, name: v2}]
