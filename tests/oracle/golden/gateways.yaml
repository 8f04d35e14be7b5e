# Written by `make oracle`. Do not edit.
# These are the answers of Istio's config generator (https://github.com/istio/istio, Apache License 2.0),
# at the version in ../generator/go.mod. A section that repeats is written once, with an anchor.
gw-basic:
  fingerprint: 015500d0395e0bb8
  sections:
    a-1 to b:80 route 0: &de6e2a14
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: &a45935bf
      match.prefix: /
      route.cluster: outbound|80||c.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 outbound|80||a.default.svc.cluster.local: &9056f9aa
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local: &9baec9a4
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: &f662524c
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: &99f73787
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
    a-1 inbound 80 route 0: &82b9bc51
      match.prefix: /
      route.cluster: inbound|80||
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: reset-before-request
      route.timeout: 0s
    b-1 inbound 80 cluster: &31f06b60
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0: &13afdb19
      match.prefix: /
      route.cluster: outbound|80||a.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    edge outbound|80||a.default.svc.cluster.local: *9056f9aa
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
gw-port:
  fingerprint: 997a57425e606d28
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 outbound|9080||a.default.svc.cluster.local: &1f3d1d60
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 9080 cluster: *31f06b60
    a-1 inbound 9080 route 0:
      match.prefix: /
      route.cluster: inbound|9080||
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: reset-before-request
      route.timeout: 0s
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0:
      match.prefix: /
      route.cluster: outbound|9080||a.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
    edge outbound|9080||a.default.svc.cluster.local: *1f3d1d60
gw-join:
  fingerprint: 1f6a904a8c1eaacd
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0:
      match.prefix: /b
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    edge to x.com route 1: *13afdb19
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
gw-wild-exact:
  fingerprint: bcfab8dec9ef4724
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0: &04dd42c9
      match.prefix: /b
      route.cluster: outbound|80||a.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
gw-private-newer:
  fingerprint: 6d96bef18f15d843
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0: &587fbd35
      match.prefix: /b
      route.cluster: outbound|80||a.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    edge to x.com route 1: &0b7df24b
      match.prefix: /b
      route.cluster: outbound|80||a.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
gw-hash:
  fingerprint: 866af06eb24ae0d2
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: &8b664bf7
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0:
      match.prefix: /
      route.cluster: outbound|80||a.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    edge outbound|80||a.default.svc.cluster.local: *8b664bf7
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
gw-private-dr:
  fingerprint: 04767d32104ee993
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|s|a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0:
      match.prefix: /
      route.cluster: outbound|80|s|a.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
gw-and-mesh:
  fingerprint: 327e01f51d0c8bb5
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0: *13afdb19
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
gw-zones:
  fingerprint: 11f6da6f4e32d381
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: a-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: a-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: a-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local: &20d09bb4
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1 b-5
      endpoints[r1/a].priority[0].weight: 2
      endpoints[r1/b].priority[0].pods: b-2 b-6
      endpoints[r1/b].priority[0].weight: 2
      endpoints[r2/c].priority[0].pods: b-3 b-7
      endpoints[r2/c].priority[0].weight: 2
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: &b3ef178a
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: a-1
      endpoints[r1/a].priority[1].weight: 1
      endpoints[r1/b].priority[0].pods: a-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[2].pods: a-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: a-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||b.default.svc.cluster.local: *20d09bb4
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: a-1
      endpoints[r1/a].priority[1].weight: 1
      endpoints[r1/b].priority[1].pods: a-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[0].pods: a-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[1].pods: a-4
      endpoints[r3/d].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-3 outbound|80||b.default.svc.cluster.local: *20d09bb4
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: a-1
      endpoints[r1/a].priority[1].weight: 1
      endpoints[r1/b].priority[1].pods: a-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[1].pods: a-3
      endpoints[r2/c].priority[1].weight: 1
      endpoints[r3/d].priority[0].pods: a-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-4 outbound|80||b.default.svc.cluster.local: *20d09bb4
    a-4 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-4 inbound 80 cluster: *31f06b60
    a-4 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-6 inbound 80 cluster: *31f06b60
    b-6 inbound 80 route 0: *82b9bc51
    b-7 inbound 80 cluster: *31f06b60
    b-7 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0: &06342069
      match.prefix: /
      route.cluster: outbound|80||a.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    edge outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: a-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: a-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: a-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    edge outbound|80||b.default.svc.cluster.local: *20d09bb4
    edge outbound|80||c.default.svc.cluster.local: *b3ef178a
x-gw-two:
  fingerprint: c6cd74d80f310b77
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0: *587fbd35
    edge to x.com route 1: *13afdb19
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
x-gw-two-order:
  fingerprint: ff0514782f28d6a7
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0: *0b7df24b
    edge to x.com route 1: *587fbd35
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
x-gw-shared:
  fingerprint: 61959952d0f05a1c
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0: *13afdb19
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
x-gw-narrow:
  fingerprint: 8bbf2f2a890feebb
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0: *04dd42c9
    edge to x.com route 1: *13afdb19
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
x-gw-root-dr:
  fingerprint: 3c4eadb31e1410aa
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: &9590e847
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: &cc792ce7
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: &69756e03
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *99f73787
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0: *06342069
    edge outbound|80||a.default.svc.cluster.local: *9590e847
    edge outbound|80||b.default.svc.cluster.local: *cc792ce7
    edge outbound|80||c.default.svc.cluster.local: *69756e03
x-gw-delegate:
  fingerprint: 5a375290099c3d9b
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0:
      match.prefix: /a
      route.cluster: outbound|80||a.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 5
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 3s
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
x-gw-two-ports:
  fingerprint: 44b8384f81001d7f
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 outbound|9090||a.default.svc.cluster.local: *1f3d1d60
    a-1 inbound 8080 cluster: *31f06b60
    a-1 inbound 8080 route 0:
      match.prefix: /
      route.cluster: inbound|8080||
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: reset-before-request
      route.timeout: 0s
    a-1 inbound 9090 cluster: *31f06b60
    a-1 inbound 9090 route 0:
      match.prefix: /
      route.cluster: inbound|9090||
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: reset-before-request
      route.timeout: 0s
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0: *06342069
    edge outbound|8080||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
    edge outbound|9090||a.default.svc.cluster.local: *1f3d1d60
