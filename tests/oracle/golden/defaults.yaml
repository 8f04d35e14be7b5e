# Written by `make oracle`. Do not edit.
# These are the answers of Istio's config generator (https://github.com/istio/istio, Apache License 2.0),
# at the version in ../generator/go.mod. A section that repeats is written once, with an anchor.
defaults:
  fingerprint: 2e83b4959b4c35bd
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
    a-1 outbound|80||a.default.svc.cluster.local: &1f3d1d60
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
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
    a-1 inbound 80 cluster: &31f06b60
      circuit_breakers.thresholds[0].max_connections: 4294967295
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
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
defaults-zones:
  fingerprint: bb5977e1e2b3ef62
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: &c236d28a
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
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local: *20d09bb4
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: *20d09bb4
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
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
defaults-grpc:
  fingerprint: 7cb2b992c59e1868
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: &3415643a
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      http.explicit_http_config.http2_protocol_options: {}
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &da3ff138
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
      http.explicit_http_config.http2_protocol_options: {}
    b-1 inbound 80 route 0: &2d1079ca
      match.prefix: /
      route.cluster: inbound|80||
      route.timeout: 0s
    b-3 inbound 80 cluster: *da3ff138
    b-3 inbound 80 route 0: *2d1079ca
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
defaults-h2:
  fingerprint: 2ed93ef981d3c034
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *3415643a
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *da3ff138
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *da3ff138
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
defaults-tcp:
  fingerprint: 4249b3dbeca4b7b7
  sections:
    a-1 to b:6379 tcp_proxy:
      cluster: outbound|6379||b.default.svc.cluster.local
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|6379||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 6379 cluster: *31f06b60
    b-3 inbound 6379 cluster: *31f06b60
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
defaults-external:
  fingerprint: 9d3743ba6629e5d1
  sections:
    a-1 to b:80 route 0: &a32d9eb3
      match.prefix: /
      route.cluster: outbound|80||api.example.com
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||api.example.com: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
external-policy:
  fingerprint: f8d948c1280e75fe
  sections:
    a-1 to b:80 route 0: *a32d9eb3
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||api.example.com:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
