# Written by `make oracle`. Do not edit.
# These are the answers of Istio's config generator (https://github.com/istio/istio, Apache License 2.0),
# at the version in ../generator/go.mod. A section that repeats is written once, with an anchor.
dr-all:
  fingerprint: 8f6cbadd9d6dec07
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
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 2
      circuit_breakers.thresholds[0].max_requests: 3
      circuit_breakers.thresholds[0].max_retries: 4
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 0.03s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      http.common_http_protocol_options.idle_timeout: 6s
      http.common_http_protocol_options.max_connection_duration: 9s
      http.common_http_protocol_options.max_requests_per_connection: 5
      lb_policy: LEAST_REQUEST
      upstream_connection_options.tcp_keepalive.keepalive_interval: 2
      upstream_connection_options.tcp_keepalive.keepalive_probes: 3
      upstream_connection_options.tcp_keepalive.keepalive_time: 10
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
    b-1 inbound 80 cluster: &3f5df709
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 2
      circuit_breakers.thresholds[0].max_requests: 3
      circuit_breakers.thresholds[0].max_retries: 4
      connect_timeout: 0.03s
      http.common_http_protocol_options.idle_timeout: 6s
      http.common_http_protocol_options.max_connection_duration: 9s
      http.common_http_protocol_options.max_requests_per_connection: 5
      upstream_connection_options.tcp_keepalive.keepalive_interval: 2
      upstream_connection_options.tcp_keepalive.keepalive_probes: 3
      upstream_connection_options.tcp_keepalive.keepalive_time: 10
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *3f5df709
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-zero:
  fingerprint: 564a9948cec13abb
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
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
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-idle:
  fingerprint: 875dfc265ed57105
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: &90386ce0
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      http.common_http_protocol_options.idle_timeout: 5s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &22168a4c
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
      http.common_http_protocol_options.idle_timeout: 5s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *22168a4c
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-idle0:
  fingerprint: 3d94d2f247a8e4ab
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      http.common_http_protocol_options.idle_timeout: 0s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &3c8c5145
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
      http.common_http_protocol_options.idle_timeout: 0s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *3c8c5145
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-httpidle0:
  fingerprint: d47dfd8500f5e6c8
  refused: 'configuration is invalid: duration must be greater than 1ms'
dr-keepalive:
  fingerprint: 895f05a0beac9fa6
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      upstream_connection_options.tcp_keepalive: {}
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &5affccda
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
      upstream_connection_options.tcp_keepalive: {}
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *5affccda
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-h2:
  fingerprint: e15d3b3e068ad502
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      http.explicit_http_config.http2_protocol_options.max_concurrent_streams: 7
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-client:
  fingerprint: 5200d6a62dfaf1c2
  refused: 'configuration is invalid: use client protocol must not be true when H2UpgradePolicy is UPGRADE'
dr-budget:
  fingerprint: dde051630b252082
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 20
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &b18b8548
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 20
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *b18b8548
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-budget2:
  fingerprint: c93047268e52041f
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 5
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 1
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &cfc00a27
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 5
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 1
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *cfc00a27
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-budget0:
  fingerprint: bd561313cfc5af43
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent: {}
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &ff857cce
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent: {}
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *ff857cce
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-od:
  fingerprint: c93acf8cd6e672fc
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: &fd11bf97
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-odall:
  fingerprint: 5075074ecfc55266
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold.value: 40
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.base_ejection_time: 180s
      outlier_detection.consecutive_5xx: 2
      outlier_detection.consecutive_gateway_failure: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_consecutive_gateway_failure: 100
      outlier_detection.enforcing_success_rate: 0
      outlier_detection.interval: 1s
      outlier_detection.max_ejection_percent: 100
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-od0:
  fingerprint: b2e1fca27381d626
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 0
      outlier_detection.consecutive_gateway_failure: 3
      outlier_detection.enforcing_consecutive_5xx: 0
      outlier_detection.enforcing_consecutive_gateway_failure: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-odold:
  fingerprint: a75ee47899cb7db7
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *fd11bf97
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-odsplit:
  fingerprint: b2daa3ba52a98fe5
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_local_origin_failure: 2
      outlier_detection.enforcing_consecutive_local_origin_failure: 100
      outlier_detection.enforcing_local_origin_success_rate: 0
      outlier_detection.enforcing_success_rate: 0
      outlier_detection.split_external_local_origin_errors: true
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-odsplit0:
  fingerprint: 0a7237827d46d995
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.enforcing_local_origin_success_rate: 0
      outlier_detection.enforcing_success_rate: 0
      outlier_detection.split_external_local_origin_errors: true
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-odnosplit:
  fingerprint: 089157d867d04d98
  refused: 'configuration is invalid: outlier detection consecutive local origin failures is specified, but split external local origin errors is set to false'
dr-odcodes:
  fingerprint: 18cd675d7c0ef223
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *fd11bf97
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-rr:
  fingerprint: f88157e10037b340
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-random:
  fingerprint: 7f3cb4ccaa30af3a
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: &44dc47a2
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RANDOM
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-conn:
  fingerprint: c311af32606935ba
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
dr-warm:
  fingerprint: 84767bd66a2f6e8d
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      least_request_lb_config.slow_start_config.aggression.default_value: 1
      least_request_lb_config.slow_start_config.min_weight_percent.value: 10
      least_request_lb_config.slow_start_config.slow_start_window: 5s
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-warm2:
  fingerprint: a119ce2b9cde8103
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      round_robin_lb_config.slow_start_config.aggression.default_value: 2
      round_robin_lb_config.slow_start_config.min_weight_percent.value: 1
      round_robin_lb_config.slow_start_config.slow_start_window: 5s
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-warmold:
  fingerprint: 77b82b07037b7417
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      least_request_lb_config.slow_start_config.slow_start_window: 5s
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-hash:
  fingerprint: f94b455ab9d80893
  sections:
    a-1 to b:80 route 0: &b3367dff
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: &873ee433
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RING_HASH
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-maglev:
  fingerprint: af1cf43dd942c255
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].connection_properties.source_ip: true
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: MAGLEV
      maglev_lb_config.table_size: 101
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-maglev0:
  fingerprint: a9e6e889ba5cd5a5
  refused: 'configuration is invalid: 2 errors occurred: * tableSize must be set for maglev * tableSize must be a prime number for maglev'
dr-ring:
  fingerprint: 1e161076a6c43654
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].cookie.name: c
      route.hash_policy[0].cookie.ttl: 0s
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RING_HASH
      ring_hash_lb_config.minimum_ring_size: 16
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-cookie:
  fingerprint: 757bbe6319b8aea1
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].cookie.name: c
      route.hash_policy[0].cookie.path: /
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *873ee433
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-ringboth:
  fingerprint: 88b8a43be8f08502
  refused: 'configuration is invalid: only one of MinimumRingSize or Maglev/Ringhash can be specified'
dr-mtls:
  fingerprint: 28ece337ad3482cb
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
dr-hash-vs:
  fingerprint: 16439fe1c261ad34
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *873ee433
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-hash-weights:
  fingerprint: b7048fa6fcc5dcdb
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.hash_policy[0].header.header_name: x-u
      route.hash_policy[1].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
      route.weighted_clusters.clusters[0].name: outbound|80|v1|b.default.svc.cluster.local
      route.weighted_clusters.clusters[0].weight: 1
      route.weighted_clusters.clusters[1].name: outbound|80|v2|b.default.svc.cluster.local
      route.weighted_clusters.clusters[1].weight: 2
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RING_HASH
    a-1 outbound|80|v2|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-3 b-4
      endpoints[/local].priority[0].weight: 2
      lb_policy: RING_HASH
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *873ee433
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-hash-port:
  fingerprint: 4b423edfb8c66392
  sections:
    a-1 to b:80 route 0: *b3367dff
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *873ee433
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-hash-port-vs:
  fingerprint: f46c323c25702ba7
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *873ee433
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-subset:
  fingerprint: 124165b962136f0c
  sections:
    a-1 to b:80 route 0: &5bc2dbaa
      match.prefix: /
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 1
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 20
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 20
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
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
    b-1 inbound 80 cluster: &d0a8172c
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 20
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *d0a8172c
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-port:
  fingerprint: db4b71c8e543cb9b
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0:
      match.prefix: /
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 5
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *44dc47a2
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: &231daf68
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 5
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      connect_timeout: 10s
    b-1 inbound 8080 route 0: &fc8a95ab
      match.prefix: /
      route.cluster: inbound|8080||
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: reset-before-request
      route.timeout: 0s
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *231daf68
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-port-budget:
  fingerprint: 67343dfe17cd130d
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &dd7e8978
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *dd7e8978
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-subset-port:
  fingerprint: c942e6f46e4dc96e
  sections:
    a-1 to b:80 route 0: *5bc2dbaa
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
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
    b-1 inbound 80 cluster: *dd7e8978
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *dd7e8978
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-subset-nolabels:
  fingerprint: 32af38ad4b07552c
  sections:
    a-1 to b:80 route 0: *5bc2dbaa
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *9baec9a4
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
dr-subset-nopods:
  fingerprint: 9491be67eee01fc3
  sections:
    a-1 to b:80 route 0: *5bc2dbaa
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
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
dr-subset-zone:
  fingerprint: 56947ffaa62a5fe5
  sections:
    a-1 to b:80 route 0: *5bc2dbaa
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: &2a63f419
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1 b-5
      endpoints[r1/a].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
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
    a-2 to b:80 route 0: *5bc2dbaa
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80|v1|b.default.svc.cluster.local: *2a63f419
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local: *20d09bb4
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *5bc2dbaa
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80|v1|b.default.svc.cluster.local: *2a63f419
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: *20d09bb4
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *5bc2dbaa
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80|v1|b.default.svc.cluster.local: *2a63f419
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
dr-grpc:
  fingerprint: 9feaf73961bcdda8
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 3
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      http.explicit_http_config.http2_protocol_options.max_concurrent_streams: 5
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &cffb22d4
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 3
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
      http.explicit_http_config.http2_protocol_options.max_concurrent_streams: 5
    b-1 inbound 80 route 0: &2d1079ca
      match.prefix: /
      route.cluster: inbound|80||
      route.timeout: 0s
    b-3 inbound 80 cluster: *cffb22d4
    b-3 inbound 80 route 0: *2d1079ca
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-tcp:
  fingerprint: 26c8047ca39c1497
  sections:
    a-1 to b:6379 tcp_proxy:
      cluster: outbound|6379||b.default.svc.cluster.local
      hash_policy[0].source_ip: {}
      idle_timeout: 5s
      max_downstream_connection_duration: 9s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|6379||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      http.common_http_protocol_options.idle_timeout: 5s
      http.common_http_protocol_options.max_connection_duration: 9s
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 6379 cluster: &2c786b5d
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
      http.common_http_protocol_options.idle_timeout: 5s
      http.common_http_protocol_options.max_connection_duration: 9s
    b-3 inbound 6379 cluster: *2c786b5d
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-tcp-idle:
  fingerprint: 64f30b6dfed4bd65
  sections:
    a-1 to b:6379 tcp_proxy:
      cluster: outbound|6379||b.default.svc.cluster.local
      idle_timeout: 5s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|6379||b.default.svc.cluster.local: *90386ce0
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 6379 cluster: *22168a4c
    b-3 inbound 6379 cluster: *22168a4c
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
dr-tcp-port:
  fingerprint: 75dcca8184f7f701
  sections:
    a-1 to b:6379 tcp_proxy:
      cluster: outbound|6379||b.default.svc.cluster.local
      idle_timeout: 7s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|6379||b.default.svc.cluster.local: *90386ce0
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 6379 cluster: *22168a4c
    b-3 inbound 6379 cluster: *22168a4c
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
