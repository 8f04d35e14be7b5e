# Where meshdrill's Envoy config is known to differ from Istio's: by case, section and field, with both values.
# null means that the field is not set. A test fails on any other difference, and on a listed one that has gone.

- reason: >-
    Istio merges two DestinationRules of one host and namespace only if the newer one's `exportTo` equals or
    includes the older one's. An unset `exportTo` differs from ['*']. Otherwise it keeps them apart and uses
    one. meshdrill merges all that a caller can see.
  cases:
    dr-private-then-public:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 2}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 2}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 2}
    dr-public-then-private:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        exists: {istio: false, meshdrill: true}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
    x-dr-private-older:
      a-1 outbound|80||b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 100, meshdrill: 1}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 100, meshdrill: 1}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 100, meshdrill: 1}
    x-dr-star-and-unset:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 2}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 2}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 2}
    x-dr-unset-and-star:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 2}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 2}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 2}
    x-dr-subsets-then-star-policy:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        exists: {istio: false, meshdrill: true}
    seed-0:
      a-1 outbound|8080||b.default.svc.cluster.local:
        endpoints[r1/b].priority[0].pods: {istio: b-2, meshdrill: null}
        endpoints[r1/b].priority[0].weight: {istio: 1, meshdrill: null}
        endpoints[r1/b].priority[1].pods: {istio: null, meshdrill: b-2}
        endpoints[r1/b].priority[1].weight: {istio: null, meshdrill: 1}
        endpoints[r2/c].priority[0].pods: {istio: b-3, meshdrill: null}
        endpoints[r2/c].priority[0].weight: {istio: 1, meshdrill: null}
        endpoints[r2/c].priority[2].pods: {istio: null, meshdrill: b-3}
        endpoints[r2/c].priority[2].weight: {istio: null, meshdrill: 1}
        endpoints[r3/d].priority[0].pods: {istio: b-4, meshdrill: null}
        endpoints[r3/d].priority[0].weight: {istio: 1, meshdrill: null}
        endpoints[r3/d].priority[2].pods: {istio: null, meshdrill: b-4}
        endpoints[r3/d].priority[2].weight: {istio: null, meshdrill: 1}
        outlier_detection.consecutive_5xx: {istio: null, meshdrill: 1}
        outlier_detection.enforcing_consecutive_5xx: {istio: null, meshdrill: 100}
        outlier_detection.enforcing_success_rate: {istio: null, meshdrill: 0}
      a-1 outbound|80||b.default.svc.cluster.local:
        endpoints[r1/b].priority[0].pods: {istio: b-2, meshdrill: null}
        endpoints[r1/b].priority[0].weight: {istio: 1, meshdrill: null}
        endpoints[r1/b].priority[1].pods: {istio: null, meshdrill: b-2}
        endpoints[r1/b].priority[1].weight: {istio: null, meshdrill: 1}
        endpoints[r2/c].priority[0].pods: {istio: b-3, meshdrill: null}
        endpoints[r2/c].priority[0].weight: {istio: 1, meshdrill: null}
        endpoints[r2/c].priority[2].pods: {istio: null, meshdrill: b-3}
        endpoints[r2/c].priority[2].weight: {istio: null, meshdrill: 1}
        endpoints[r3/d].priority[0].pods: {istio: b-4, meshdrill: null}
        endpoints[r3/d].priority[0].weight: {istio: 1, meshdrill: null}
        endpoints[r3/d].priority[2].pods: {istio: null, meshdrill: b-4}
        endpoints[r3/d].priority[2].weight: {istio: null, meshdrill: 1}
        outlier_detection.consecutive_5xx: {istio: null, meshdrill: 1}
        outlier_detection.enforcing_consecutive_5xx: {istio: null, meshdrill: 100}
        outlier_detection.enforcing_success_rate: {istio: null, meshdrill: 0}
      a-1 outbound|80||c.default.svc.cluster.local:
        outlier_detection.consecutive_5xx: {istio: null, meshdrill: 1}
        outlier_detection.enforcing_consecutive_5xx: {istio: null, meshdrill: 100}
        outlier_detection.enforcing_success_rate: {istio: null, meshdrill: 0}
    seed-28:
      a-1 outbound|8080||b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 1}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 2, meshdrill: 1.0}
      a-1 outbound|80||b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 1}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 2, meshdrill: 1.0}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 1}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 2, meshdrill: 1.0}
      b-1 inbound 8080 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 1}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 2, meshdrill: 1.0}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 1}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 2, meshdrill: 1.0}
      b-3 inbound 8080 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 1}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 2, meshdrill: 1.0}
    seed-59:
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-1 inbound 8080 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-2 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-2 inbound 8080 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-3 inbound 8080 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-4 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-4 inbound 8080 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
    seed-88:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 11, meshdrill: 12}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 1, meshdrill: 2.0}
        lb_policy: {istio: RANDOM, meshdrill: LEAST_REQUEST}
        outlier_detection.consecutive_5xx: {istio: null, meshdrill: 12}
        outlier_detection.enforcing_consecutive_5xx: {istio: null, meshdrill: 100}
        outlier_detection.enforcing_success_rate: {istio: null, meshdrill: 0}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 1, meshdrill: 2.0}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 1, meshdrill: 2.0}
    seed-89:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 13}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 3}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
      b-2 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 3}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 3}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
      b-4 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 3}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
    seed-107:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        lb_policy: {istio: RING_HASH, meshdrill: LEAST_REQUEST}
        outlier_detection.consecutive_5xx: {istio: 12, meshdrill: null}
        outlier_detection.enforcing_consecutive_5xx: {istio: 100, meshdrill: null}
        outlier_detection.enforcing_success_rate: {istio: 0, meshdrill: null}
    seed-126:
      a-1 outbound|8080|v1|b.default.svc.cluster.local:
        exists: {istio: true, meshdrill: false}
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        exists: {istio: true, meshdrill: false}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 3, meshdrill: 2.0}
      b-1 inbound 8080 cluster:
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 3, meshdrill: 2.0}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 3, meshdrill: 2.0}
      b-3 inbound 8080 cluster:
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 3, meshdrill: 2.0}
    seed-137:
      a-1 outbound|80||b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 3, meshdrill: 4294967295}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 3, meshdrill: 4294967295}
      b-2 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 3, meshdrill: 4294967295}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 3, meshdrill: 4294967295}
      b-4 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 3, meshdrill: 4294967295}
    seed-176:
      a-1 outbound|8080|v1|b.default.svc.cluster.local:
        exists: {istio: true, meshdrill: false}
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        exists: {istio: true, meshdrill: false}
      a-1 to b:80 route 0:
        route.hash_policy[0].header.header_name: {istio: null, meshdrill: x-u}
        route.retry_policy.retry_host_predicate[0].name: {istio: envoy.retry_host_predicates.previous_hosts, meshdrill: null}
        route.retry_policy.retry_host_predicate[0].typed_config: {istio: {}, meshdrill: null}
      a-1 to b:8080 route 0:
        route.hash_policy[0].header.header_name: {istio: null, meshdrill: x-u}
        route.retry_policy.retry_host_predicate[0].name: {istio: envoy.retry_host_predicates.previous_hosts, meshdrill: null}
        route.retry_policy.retry_host_predicate[0].typed_config: {istio: {}, meshdrill: null}
    seed-195:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
        lb_policy: {istio: LEAST_REQUEST, meshdrill: RING_HASH}
      a-1 to b:80 route 0:
        route.hash_policy[0].header.header_name: {istio: null, meshdrill: x-u}
        route.retry_policy.retry_host_predicate[0].name: {istio: envoy.retry_host_predicates.previous_hosts, meshdrill: null}
        route.retry_policy.retry_host_predicate[0].typed_config: {istio: {}, meshdrill: null}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-2 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-4 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
    seed-207:
      a-1 outbound|8080|v1|b.default.svc.cluster.local:
        exists: {istio: true, meshdrill: false}
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        exists: {istio: true, meshdrill: false}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 53}
      b-2 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 53}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 53}
      b-4 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 53}
    seed-215:
      a-1 outbound|8080|v1|b.default.svc.cluster.local:
        exists: {istio: true, meshdrill: false}
      a-1 outbound|80||b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
        endpoints[r1/b].priority[0].pods: {istio: null, meshdrill: b-2}
        endpoints[r1/b].priority[0].weight: {istio: null, meshdrill: 1}
        endpoints[r1/b].priority[1].pods: {istio: b-2, meshdrill: null}
        endpoints[r1/b].priority[1].weight: {istio: 1, meshdrill: null}
        endpoints[r2/c].priority[0].pods: {istio: null, meshdrill: b-3}
        endpoints[r2/c].priority[0].weight: {istio: null, meshdrill: 1}
        endpoints[r2/c].priority[2].pods: {istio: b-3, meshdrill: null}
        endpoints[r2/c].priority[2].weight: {istio: 1, meshdrill: null}
        endpoints[r3/d].priority[0].pods: {istio: null, meshdrill: b-4}
        endpoints[r3/d].priority[0].weight: {istio: null, meshdrill: 1}
        endpoints[r3/d].priority[2].pods: {istio: b-4, meshdrill: null}
        endpoints[r3/d].priority[2].weight: {istio: 1, meshdrill: null}
        lb_policy: {istio: RANDOM, meshdrill: RING_HASH}
        outlier_detection.consecutive_5xx: {istio: 2, meshdrill: null}
        outlier_detection.enforcing_consecutive_5xx: {istio: 100, meshdrill: null}
        outlier_detection.enforcing_success_rate: {istio: 0, meshdrill: null}
      a-1 to b:80 route 0:
        route.hash_policy[0].header.header_name: {istio: null, meshdrill: x-u}
      a-1 to b:8080 route 0:
        route.hash_policy[0].header.header_name: {istio: null, meshdrill: x-u}
        route.retry_policy.retry_host_predicate[0].name: {istio: envoy.retry_host_predicates.previous_hosts, meshdrill: null}
        route.retry_policy.retry_host_predicate[0].typed_config: {istio: {}, meshdrill: null}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
      b-1 inbound 8080 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
      b-2 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
      b-2 inbound 8080 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
      b-3 inbound 8080 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
      b-4 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
      b-4 inbound 8080 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: null, meshdrill: 3.0}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: null, meshdrill: 3}
    seed-247:
      a-1 outbound|80||b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 53}
        circuit_breakers.thresholds[0].retry_budget.budget_percent.value: {istio: 2, meshdrill: null}
        circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: {istio: 3, meshdrill: null}
        lb_policy: {istio: RING_HASH, meshdrill: LEAST_REQUEST}
      a-1 to b:80 route 0:
        route.hash_policy[0].header.header_name: {istio: x-u, meshdrill: null}
    seed-252:
      a-1 outbound|80||b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 1, meshdrill: 4294967295}
        lb_policy: {istio: LEAST_REQUEST, meshdrill: RANDOM}

- reason: >-
    Istio takes a DestinationRule with a `workloadSelector` to have `exportTo` ['.'], and merges into it the
    others that have the same. meshdrill does not, and so has no cluster for the subset.
  cases:
    x-dr-selector-private:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        exists: {istio: true, meshdrill: false}
    seed-202:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        exists: {istio: true, meshdrill: false}

- reason: >-
    In Istio, a DestinationRule for the exact host hides a wildcard one, even from a caller that it is not
    exported to. meshdrill gives that caller the wildcard one.
  cases:
    dr-export-away-shadows-wild:
      a-1 outbound|80||b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 4294967295, meshdrill: 3}

- reason: >-
    Of the VirtualServices for one wildcard host, Istio looks only at the first. If that has no rule for the
    caller, the default route applies. meshdrill goes on to the next VirtualService.
  cases:
    x-wild-shadowed:
      a-1 to b:80 route 0:
        route.timeout: {istio: 0s, meshdrill: 1s}
      a-1 to c:80 route 0:
        route.cluster: {istio: outbound|80||c.default.svc.cluster.local, meshdrill: outbound|80||b.default.svc.cluster.local}
        route.timeout: {istio: 0s, meshdrill: 1s}
    seed-51:
      a-1 to b:80 route 0:
        route.cluster: {istio: outbound|80||b.default.svc.cluster.local, meshdrill: outbound|80|v1|b.default.svc.cluster.local}
        route.timeout: {istio: 0s, meshdrill: 22s}
      a-1 to c:80 route 0:
        route.cluster: {istio: outbound|80||c.default.svc.cluster.local, meshdrill: outbound|80|v1|b.default.svc.cluster.local}
        route.timeout: {istio: 0s, meshdrill: 22s}
    seed-99:
      a-1 to b:80 route 0:
        route.cluster: {istio: outbound|80||b.default.svc.cluster.local, meshdrill: outbound|80|v1|b.default.svc.cluster.local}
        route.timeout: {istio: 0s, meshdrill: 1s}
      a-1 to c:80 route 0:
        route.cluster: {istio: outbound|80||c.default.svc.cluster.local, meshdrill: outbound|80|v1|b.default.svc.cluster.local}
        route.timeout: {istio: 0s, meshdrill: 1s}
    seed-180:
      a-1 to c:80 route 0:
        route.cluster: {istio: outbound|80||c.default.svc.cluster.local, meshdrill: outbound|80|v1|b.default.svc.cluster.local}
        route.timeout: {istio: 0s, meshdrill: 21s}

- reason: >-
    Istio gives a pod the topology labels of its node, so `sourceLabels` and subsets can select a zone.
    meshdrill does not.
  cases:
    x-zone-subsets:
      a-1 to b:80 route 0:
        route.cluster: {istio: outbound|80|a|b.default.svc.cluster.local, meshdrill: outbound|80||b.default.svc.cluster.local}
      a-2 to b:80 route 0:
        route.cluster: {istio: outbound|80|b|b.default.svc.cluster.local, meshdrill: outbound|80||b.default.svc.cluster.local}
    match-canonical:
      a-1 to b:80 route 0:
        route.timeout: {istio: 1s, meshdrill: 2s}
    dr-subset-zone:
      a-1 outbound|80|v1|b.default.svc.cluster.local:
        endpoints[r1/a].priority[0].pods: {istio: b-1 b-5, meshdrill: null}
        endpoints[r1/a].priority[0].weight: {istio: 2, meshdrill: null}
      a-2 outbound|80|v1|b.default.svc.cluster.local:
        endpoints[r1/a].priority[0].pods: {istio: b-1 b-5, meshdrill: null}
        endpoints[r1/a].priority[0].weight: {istio: 2, meshdrill: null}
      a-3 outbound|80|v1|b.default.svc.cluster.local:
        endpoints[r1/a].priority[0].pods: {istio: b-1 b-5, meshdrill: null}
        endpoints[r1/a].priority[0].weight: {istio: 2, meshdrill: null}
      a-4 outbound|80|v1|b.default.svc.cluster.local:
        endpoints[r1/a].priority[0].pods: {istio: b-1 b-5, meshdrill: null}
        endpoints[r1/a].priority[0].weight: {istio: 2, meshdrill: null}

- reason: >-
    Istio orders a gateway's VirtualServices by export scope first, and not by age across Gateways. meshdrill
    orders them by age.
  cases:
    gw-private-newer:
      edge to x.com route 0:
        route.timeout: {istio: 2s, meshdrill: 1s}
      edge to x.com route 1:
        route.timeout: {istio: 1s, meshdrill: 2s}
    x-gw-two-order:
      edge to x.com route 0:
        route.timeout: {istio: 1s, meshdrill: 2s}
      edge to x.com route 1:
        route.timeout: {istio: 2s, meshdrill: 1s}

- reason: >-
    Of an HTTPRoute for one port and a newer one for all ports, Istio uses only the first on that port.
    meshdrill merges them.
  cases:
    x-hr-sections:
      a-1 to b:80 route 1:
        exists: {istio: false, meshdrill: true}

- reason: >-
    In Istio, a delegate inherits `mirrors` from the rule that delegates to it. In meshdrill it does not.
  cases:
    delegate-mirrors:
      a-1 to b:80 route 0:
        route.request_mirror_policies[0].cluster: {istio: outbound|80||c.default.svc.cluster.local, meshdrill: null}
        route.request_mirror_policies[0].disable_shadow_host_suffix_append: {istio: true, meshdrill: null}
        route.request_mirror_policies[0].runtime_fraction.default_value: {istio: 1.0, meshdrill: null}
        route.request_mirror_policies[0].trace_sampled: {istio: false, meshdrill: null}

- reason: >-
    Istio ignores upper and lower case in a VirtualService's hosts. meshdrill does not.
  cases:
    vs-upper:
      a-1 to b:80 route 0:
        route.timeout: {istio: 1s, meshdrill: 0s}

- reason: >-
    On a TCP port, Istio takes the top-level `idleTimeout` and meshdrill the port-level one. Istio also writes
    HTTP options into the cluster, which have no effect on TCP.
  cases:
    dr-tcp-port:
      a-1 outbound|6379||b.default.svc.cluster.local:
        http.common_http_protocol_options.idle_timeout: {istio: 5s, meshdrill: null}
      a-1 to b:6379 tcp_proxy:
        idle_timeout: {istio: 7s, meshdrill: 5s}
      b-1 inbound 6379 cluster:
        http.common_http_protocol_options.idle_timeout: {istio: 5s, meshdrill: null}
      b-3 inbound 6379 cluster:
        http.common_http_protocol_options.idle_timeout: {istio: 5s, meshdrill: null}

- reason: >-
    Istio reads `outlierDetectionHttpErrorCodes` from 1.32 on, and this generator is older. meshdrill applies
    it, and a run that uses the hop is inconclusive unless the target's `istio_version` is 1.32 or later.
  cases:
    dr-odcodes:
      a-1 outbound|80||b.default.svc.cluster.local:
        http.outlier_detection.error_matcher.or_match.rules[0].http_response_headers_match.headers[0].name: {istio: null, meshdrill: ':status'}
        http.outlier_detection.error_matcher.or_match.rules[0].http_response_headers_match.headers[0].string_match.exact: {istio: null, meshdrill: '429'}
        http.outlier_detection.error_matcher.or_match.rules[1].http_response_headers_match.headers[0].name: {istio: null, meshdrill: ':status'}
        http.outlier_detection.error_matcher.or_match.rules[1].http_response_headers_match.headers[0].string_match.exact: {istio: null, meshdrill: '503'}

- reason: >-
    Istio combines an XBackendTrafficPolicy with a DestinationRule for the same Service. meshdrill uses only
    one, and reports the pair as not modelled.
  cases:
    btp-dr:
      a-1 outbound|80||b.default.svc.cluster.local:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-1 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}
      b-3 inbound 80 cluster:
        circuit_breakers.thresholds[0].max_connections: {istio: 2, meshdrill: 4294967295}

- reason: >-
    Istio speaks HTTP/2 to an HTTP/2 or gRPC application. In meshdrill the last step to the application is
    HTTP/1.1, as docs/reference/policies.md says.
  cases:
    defaults-grpc:
      b-1 inbound 80 cluster:
        http.explicit_http_config.http2_protocol_options: {istio: {}, meshdrill: null}
      b-3 inbound 80 cluster:
        http.explicit_http_config.http2_protocol_options: {istio: {}, meshdrill: null}
    defaults-h2:
      b-1 inbound 80 cluster:
        http.explicit_http_config.http2_protocol_options: {istio: {}, meshdrill: null}
      b-3 inbound 80 cluster:
        http.explicit_http_config.http2_protocol_options: {istio: {}, meshdrill: null}
    dr-grpc:
      b-1 inbound 80 cluster:
        http.explicit_http_config.http2_protocol_options.max_concurrent_streams: {istio: 5, meshdrill: null}
      b-3 inbound 80 cluster:
        http.explicit_http_config.http2_protocol_options.max_concurrent_streams: {istio: 5, meshdrill: null}

- reason: >-
    Istio accepts an abort with the status 600. meshdrill refuses it, because Envoy allows only 200 to 599.
  cases:
    rule-abort600:
      resources:
        accepted: {istio: true, meshdrill: false}

- reason: >-
    Istio writes HTTP options into the cluster of a TCP port. They have no effect there.
  cases:
    dr-tcp:
      a-1 outbound|6379||b.default.svc.cluster.local:
        http.common_http_protocol_options.idle_timeout: {istio: 5s, meshdrill: null}
        http.common_http_protocol_options.max_connection_duration: {istio: 9s, meshdrill: null}
      b-1 inbound 6379 cluster:
        http.common_http_protocol_options.idle_timeout: {istio: 5s, meshdrill: null}
        http.common_http_protocol_options.max_connection_duration: {istio: 9s, meshdrill: null}
      b-3 inbound 6379 cluster:
        http.common_http_protocol_options.idle_timeout: {istio: 5s, meshdrill: null}
        http.common_http_protocol_options.max_connection_duration: {istio: 9s, meshdrill: null}
    dr-tcp-idle:
      a-1 outbound|6379||b.default.svc.cluster.local:
        http.common_http_protocol_options.idle_timeout: {istio: 5s, meshdrill: null}
      b-1 inbound 6379 cluster:
        http.common_http_protocol_options.idle_timeout: {istio: 5s, meshdrill: null}
      b-3 inbound 6379 cluster:
        http.common_http_protocol_options.idle_timeout: {istio: 5s, meshdrill: null}

- reason: >-
    The two regular expressions differ, but they rewrite every path in the same way.
  cases:
    hr-strip:
      a-1 to b:80 route 0:
        route.regex_rewrite.pattern.regex: {istio: '^/a(/?)(.*)', meshdrill: '^/a/?'}
        route.regex_rewrite.substitution: {istio: /\2, meshdrill: /}
