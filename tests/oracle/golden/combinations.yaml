# Written by `make oracle`. Do not edit.
# These are the answers of Istio's config generator (https://github.com/istio/istio, Apache License 2.0),
# at the version in ../generator/go.mod. A section that repeats is written once, with an anchor.
seed-0:
  fingerprint: e3a169ba3fe332ba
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
    a-1 to b:8080 route 0: &75aa046a
      match.prefix: /
      route.cluster: outbound|8080||b.default.svc.cluster.local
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
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &c2a8a676
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|8080||b.default.svc.cluster.local: &b228a9d6
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|a.default.svc.cluster.local: &5cea1c1b
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|80|v1|c.default.svc.cluster.local: *5cea1c1b
    a-1 outbound|80||a.default.svc.cluster.local: &455b8df3
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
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
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: &fc8a95ab
      match.prefix: /
      route.cluster: inbound|8080||
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: reset-before-request
      route.timeout: 0s
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-1:
  fingerprint: 8347b3b2674f3675
  sections:
    a-1 to b:80 route 0: &d7afd593
      match.prefix: /
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: &6acdc2e2
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: &609b6f9b
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-2:
  fingerprint: 155eeeb7f72324b3
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: &51e309fb
      match.prefix: /
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-3:
  fingerprint: dc1e4b49404f7ec5
  sections:
    a-1 to b:80 route 0: &f1c8862e
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 21s
    a-1 to b:8080 route 0: &28e58a26
      match.prefix: /
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 21s
    a-1 to c:80 route 0: &ee8ce812
      match.prefix: /
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-4:
  fingerprint: 3731f2feb4de7439
  sections:
    a-1 to b:80 route 0: &e9f010a5
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
    a-1 to b:8080 route 0: &22d99f9f
      match.prefix: /
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
    a-1 to c:80 route 0: &2e99e062
      match.prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 21s
    a-1 outbound|8080||b.default.svc.cluster.local: &9baec9a4
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: &1f3d1d60
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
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
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-5:
  fingerprint: de75f093758a587c
  sections:
    a-1 to b:80 route 0: &43ac300f
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:8080 route 0: &b15c417d
      match.prefix: /
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to c:80 route 0: &f3a12536
      match.prefix: /
      route.cluster: outbound|80||c.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 outbound|8080|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RANDOM
    a-1 outbound|8080||b.default.svc.cluster.local: &d6656003
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RING_HASH
    a-1 outbound|80|v1|b.default.svc.cluster.local: &dc415890
      circuit_breakers.thresholds[0].max_connections: 61
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|c.default.svc.cluster.local: &198a38f8
      circuit_breakers.thresholds[0].max_connections: 61
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *d6656003
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &f28923a3
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *f28923a3
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *f28923a3
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *f28923a3
    c-1 inbound 80 route 0: *82b9bc51
seed-6:
  fingerprint: f6583e88e7c9c4b0
  sections:
    a-1 to b:80 route 0: *e9f010a5
    a-1 to b:8080 route 0: *22d99f9f
    a-1 to c:80 route 0: &76203a7d
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &4f9259b9
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *4f9259b9
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &dfc7ddbb
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *dfc7ddbb
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *dfc7ddbb
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *dfc7ddbb
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *dfc7ddbb
    c-1 inbound 80 route 0: *82b9bc51
seed-7:
  fingerprint: 4d721394a2a73125
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *d7afd593
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-8:
  fingerprint: 63ed6abaff28caab
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *28e58a26
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-9:
  fingerprint: eb813b06178f6ccf
  sections:
    a-1 to b:80 route 0: *76203a7d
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
seed-10:
  fingerprint: bc29694b26db4172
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
seed-11:
  fingerprint: 1f7a24613f13c168
  sections:
    a-1 to b:80 route 0: *43ac300f
    a-1 to c:80 route 0: *43ac300f
    a-1 outbound|80|v1|a.default.svc.cluster.local: &2f2fc5da
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|c.default.svc.cluster.local: *2f2fc5da
    a-1 outbound|80||a.default.svc.cluster.local: &61f5eb08
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local: &0a11b1d8
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: &7d18b1be
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *f28923a3
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *f28923a3
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *f28923a3
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *f28923a3
    c-1 inbound 80 route 0: *82b9bc51
seed-12:
  fingerprint: 0dbadbc06592ea3e
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-13:
  fingerprint: 93ce7c5bf4b88a35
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
    a-1 to b:8080 route 0: &cfb81303
      match.prefix: /
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: &8f0a396b
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *8f0a396b
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-14:
  fingerprint: f90b16d7ce32f9e5
  sections:
    a-1 to b:80 route 0: &673c3880
      match.prefix: /a
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
    a-1 to b:8080 route 0: &56ea06da
      match.prefix: /a
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
    a-1 to b:8080 route 1: &4e54a9ca
      match.prefix: /
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 12s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-15:
  fingerprint: 71d99b193b17742d
  sections:
    a-1 to b:80 route 0: *ee8ce812
    a-1 to b:8080 route 0: &90522d84
      match.prefix: /
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to c:80 route 0: *ee8ce812
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &76ddc845
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &95b650c7
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *76ddc845
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *95b650c7
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-16:
  fingerprint: ae44ef11531dbfc5
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: &66a04d3e
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 11
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: &673b3ddb
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-17:
  fingerprint: 8997abca473dd0b8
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
seed-18:
  fingerprint: e757186354139e23
  sections:
    a-1 to b:80 route 0: &49260dc9
      match.prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to c:80 route 0: *49260dc9
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *f28923a3
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *f28923a3
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-19:
  fingerprint: 9af3e2ffffb98968
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *e9f010a5
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &a2c3f466
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80|v1|a.default.svc.cluster.local: &61515dfb
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
    a-1 outbound|80|v1|b.default.svc.cluster.local: *a2c3f466
    a-1 outbound|80|v1|c.default.svc.cluster.local: *61515dfb
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-20:
  fingerprint: f46ea29755fe373b
  sections:
    a-1 to b:80 route 0: *e9f010a5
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
seed-21:
  fingerprint: 8fb3d990f39c5b35
  sections:
    a-1 to b:80 route 0: *d7afd593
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
seed-22:
  fingerprint: 5662b11186eb114c
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &bf830423
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80|v1|c.default.svc.cluster.local: *5cea1c1b
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-23:
  fingerprint: 236801e03b5e1b5d
  sections:
    a-1 to b:80 route 0: *e9f010a5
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
seed-24:
  fingerprint: 3eeeacffb99c569d
  sections:
    a-1 to b:80 route 0: *f1c8862e
    a-1 to b:8080 route 0: *28e58a26
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-25:
  fingerprint: 9bf89c0001c65cba
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-26:
  fingerprint: 681693719f6383df
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &71f04ae0
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RANDOM
    a-1 outbound|8080||b.default.svc.cluster.local: &44dc47a2
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RANDOM
    a-1 outbound|80|v1|b.default.svc.cluster.local: &d2eebbe8
      circuit_breakers.thresholds[0].max_connections: 53
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: &60d2c678
      circuit_breakers.thresholds[0].max_connections: 53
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
    b-1 inbound 80 cluster: &104d6558
      circuit_breakers.thresholds[0].max_connections: 53
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *104d6558
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-27:
  fingerprint: 1e15a044bae30cc2
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|8080||b.default.svc.cluster.local: &f3c8df3c
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|a.front.svc.cluster.local: &cf02d6c9
      circuit_breakers.thresholds[0].max_connections: 61
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|b.default.svc.cluster.local: &4a0acdb1
      circuit_breakers.thresholds[0].max_connections: 61
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|c.default.svc.cluster.local: *cf02d6c9
    a-1 outbound|80||a.front.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: *f3c8df3c
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: &63e58124
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      connect_timeout: 10s
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &dd84de27
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *dd84de27
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *dd84de27
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *dd84de27
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-28:
  fingerprint: d24e492b5be96fc4
  sections:
    a-1 to b:80 route 0: *49260dc9
    a-1 to b:8080 route 0: &4c221eed
      match.prefix: /a
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to c:80 route 0: *49260dc9
    a-1 outbound|8080||b.default.svc.cluster.local: &891363c8
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *891363c8
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &ad35a15e
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *ad35a15e
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *ad35a15e
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *ad35a15e
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-29:
  fingerprint: 45ea9500d657c2a2
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &ecf618b0
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 outbound|8080||b.default.svc.cluster.local: &60d226da
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|b.default.svc.cluster.local: *ecf618b0
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *60d226da
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-30:
  fingerprint: 09313a275d01fc6a
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: &9fb36136
      match.prefix: /
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
    a-1 to c:80 route 0: &7a196362
      match.prefix: /
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 21s
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-31:
  fingerprint: 777268eae7815e5e
  sections:
    a-1 to b:80 route 0: &9ab36588
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-32:
  fingerprint: 240b99e6190b892f
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: &96e288cf
      match.prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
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
seed-33:
  fingerprint: 3f64ade580999c67
  sections:
    a-1 to b:80 route 0: *f1c8862e
    a-1 to c:80 route 0: *d7afd593
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-34:
  fingerprint: 550187eebf86f3bc
  sections:
    a-1 to b:80 route 0: *b3367dff
    a-1 to b:8080 route 0: *cfb81303
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: &c1f5ceeb
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *c1f5ceeb
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &99f73787
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *99f73787
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *99f73787
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *99f73787
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *99f73787
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *99f73787
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *99f73787
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-35:
  fingerprint: b0f6564892496ee0
  sections:
    a-1 to b:80 route 0: &76971a28
      match.prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-36:
  fingerprint: c69b60e5c3f5200a
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-37:
  fingerprint: fafba1db8e47ba01
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: &6171dfd8
      match.prefix: /
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &5f527958
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 12
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 12
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *5f527958
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 12
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 12
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-38:
  fingerprint: 8df3e0f935f8f7d1
  sections:
    a-1 to b:80 route 0: &b45b560a
      match.prefix: /a
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 1: &3cd145c1
      match.prefix: /a
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to c:80 route 0: *b45b560a
    a-1 to c:80 route 1: *3cd145c1
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-39:
  fingerprint: 958613b81cd00dce
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: &826174c0
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: &be08a531
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-40:
  fingerprint: 8bfef3b3ed44fd73
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-41:
  fingerprint: b235f138d2286a26
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *76203a7d
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 13
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RANDOM
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &3a66eb39
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *3a66eb39
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-42:
  fingerprint: eb4f62d484ed9eb7
  sections:
    a-1 to b:80 route 0: *f1c8862e
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-43:
  fingerprint: 35b64964563f28e7
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *28e58a26
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-44:
  fingerprint: e5830df1911d57ea
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-45:
  fingerprint: 334e8b3be8ad05b5
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 53
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 53
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 53
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: &4e888ae0
      circuit_breakers.thresholds[0].max_connections: 53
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
    b-1 inbound 80 cluster: &f575c9b6
      circuit_breakers.thresholds[0].max_connections: 51
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *f575c9b6
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f575c9b6
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *f575c9b6
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-46:
  fingerprint: 7a923468c2c23ff8
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-47:
  fingerprint: a446a5fd92f3f9d1
  sections:
    a-1 to b:80 route 0: &47b35d55
      match.prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 12s
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: &0d016015
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *0d016015
    a-1 outbound|80||c.default.svc.cluster.local: &b389f4f4
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-48:
  fingerprint: 0ae6e8ba7d3de6a4
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &2c10e276
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|8080||b.default.svc.cluster.local: &a8c89bf9
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|b.default.svc.cluster.local: *2c10e276
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *a8c89bf9
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *99f73787
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *99f73787
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *99f73787
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *99f73787
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *99f73787
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *99f73787
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-49:
  fingerprint: 303e763cbf62b18f
  sections:
    a-1 to b:80 route 0: *76971a28
    a-1 to b:8080 route 0:
      match.prefix: /a
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *2c10e276
    a-1 outbound|8080||b.default.svc.cluster.local: *a8c89bf9
    a-1 outbound|80|v1|b.default.svc.cluster.local: *2c10e276
    a-1 outbound|80|v1|c.default.svc.cluster.local: &209b6715
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *a8c89bf9
    a-1 outbound|80||c.default.svc.cluster.local: &2a7cc49e
      circuit_breakers.thresholds[0].max_connections: 1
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
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *f28923a3
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *f28923a3
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *f28923a3
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *f28923a3
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *f28923a3
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *f28923a3
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *f28923a3
    c-1 inbound 80 route 0: *82b9bc51
seed-50:
  fingerprint: 078f708f67e15345
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &3f9a2842
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 12
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 12
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &cc792ce7
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|a.default.svc.cluster.local: &ee66bfc5
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 12
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 12
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *3f9a2842
    a-1 outbound|80|v1|c.default.svc.cluster.local: *ee66bfc5
    a-1 outbound|80||a.default.svc.cluster.local: &885aef1d
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: *cc792ce7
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
    a-1 inbound 80 cluster: *99f73787
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *99f73787
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *99f73787
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *99f73787
    c-1 inbound 80 route 0: *82b9bc51
seed-51:
  fingerprint: 278b530895c11f4f
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *be08a531
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-52:
  fingerprint: 593a9374dd4b63ca
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-53:
  fingerprint: 7a923468c2c23ff8
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-54:
  fingerprint: c9ad3f95ae1b5013
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *7a196362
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
seed-55:
  fingerprint: 984e7caba09b6b81
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *99f73787
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *99f73787
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *99f73787
    c-1 inbound 80 route 0: *82b9bc51
seed-56:
  fingerprint: ff321aa42296520b
  sections:
    a-1 to b:80 route 0: *b45b560a
    a-1 to c:80 route 0: *e9f010a5
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-57:
  fingerprint: 582292251fe41795
  sections:
    a-1 to b:80 route 0: &8966c3f1
      match.prefix: /
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
    a-1 to c:80 route 0: *8966c3f1
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: &92cc5698
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b389f4f4
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-58:
  fingerprint: 67aeec84a0aa3b07
  sections:
    a-1 to b:80 route 0: *b3367dff
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *60d2c678
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *104d6558
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *104d6558
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-59:
  fingerprint: dc9abad2979ecd03
  sections:
    a-1 to b:80 route 0: *49260dc9
    a-1 to b:8080 route 0: *4c221eed
    a-1 to b:8080 route 1: &94e94298
      match.prefix: /
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to c:80 route 0: *49260dc9
    a-1 outbound|8080|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 12
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &188317a6
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 62
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 outbound|80||b.default.svc.cluster.local: *188317a6
    a-1 outbound|80||c.default.svc.cluster.local: &a430459f
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *99f73787
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *99f73787
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *99f73787
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *99f73787
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *99f73787
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *99f73787
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-60:
  fingerprint: abbc262aac7d0b18
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-61:
  fingerprint: d2548e8490d1b62d
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &5c50739b
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 12
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80|v1|b.default.svc.cluster.local: *5c50739b
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *f28923a3
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *f28923a3
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *f28923a3
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *f28923a3
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *f28923a3
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *f28923a3
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-62:
  fingerprint: 563cd444e5d38c0b
  sections:
    a-1 to b:80 route 0: *b45b560a
    a-1 to b:8080 route 0: &0dea4185
      match.prefix: /a
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: &328d23d1
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *328d23d1
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-63:
  fingerprint: d3f7ef7156ba5a63
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-64:
  fingerprint: 6d71eb12d0aa165e
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *22d99f9f
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-65:
  fingerprint: edbe745bc83a9660
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-66:
  fingerprint: 6b0f31f0b5da73bd
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *2a7cc49e
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *f28923a3
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *f28923a3
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *f28923a3
    c-1 inbound 80 route 0: *82b9bc51
seed-67:
  fingerprint: 328e21e7700af57a
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *a8c89bf9
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: *a8c89bf9
    a-1 outbound|80||c.default.svc.cluster.local: &07e67f02
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *99f73787
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *99f73787
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *99f73787
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *99f73787
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *99f73787
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *99f73787
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *99f73787
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *99f73787
    c-1 inbound 80 route 0: *82b9bc51
seed-68:
  fingerprint: 6da4ab50108e8c3b
  sections:
    a-1 to b:80 route 0: *673c3880
    a-1 to c:80 route 0: *d7afd593
    a-1 outbound|80|v1|a.front.svc.cluster.local: *5cea1c1b
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *92cc5698
    a-1 outbound|80||c.default.svc.cluster.local: *b389f4f4
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-69:
  fingerprint: 0e5f86249ef9b966
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local: &0380c08d
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *99f73787
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *99f73787
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *99f73787
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *99f73787
    c-1 inbound 80 route 0: *82b9bc51
seed-70:
  fingerprint: fd3dfcd3a2fc9639
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: &e3f70ee8
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *e3f70ee8
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *f28923a3
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *f28923a3
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *f28923a3
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *f28923a3
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *f28923a3
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *f28923a3
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-71:
  fingerprint: c10eda290ba83329
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-72:
  fingerprint: f028bba60ba460a4
  sections:
    a-1 to b:80 route 0: &dd09ec78
      match.prefix: /
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
    a-1 to b:8080 route 0: &8bb71741
      match.prefix: /
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
    a-1 to c:80 route 0: *dd09ec78
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &3c90a64d
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 12
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &794a5283
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|a.default.svc.cluster.local: &cbcf0bfc
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 12
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *3c90a64d
    a-1 outbound|80|v1|c.default.svc.cluster.local: *cbcf0bfc
    a-1 outbound|80||a.default.svc.cluster.local: &efd2e151
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local: *794a5283
    a-1 outbound|80||c.default.svc.cluster.local: &4f553b8e
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-73:
  fingerprint: 122c929beebda7f1
  sections:
    a-1 to b:80 route 0: *f1c8862e
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-74:
  fingerprint: 2e8609a7ce9f55ae
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-75:
  fingerprint: a6f242df82ed909f
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 52
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 52
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &a3704c56
      circuit_breakers.thresholds[0].max_connections: 52
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *a3704c56
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *a3704c56
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *a3704c56
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-76:
  fingerprint: 62c343b9afa91a6b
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
seed-77:
  fingerprint: ce51d55be9a6b0ed
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *d7afd593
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
seed-78:
  fingerprint: c4265c96cb29eb9d
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|8080||b.default.svc.cluster.local: *f3c8df3c
    a-1 outbound|80|v1|a.default.svc.cluster.local: &e3722c21
      circuit_breakers.thresholds[0].max_connections: 51
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|b.default.svc.cluster.local: &a587e72e
      circuit_breakers.thresholds[0].max_connections: 51
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|c.default.svc.cluster.local: *e3722c21
    a-1 outbound|80||a.default.svc.cluster.local: &d325b3a8
      circuit_breakers.thresholds[0].max_connections: 51
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: &97f415a4
      circuit_breakers.thresholds[0].max_connections: 51
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: &025360fe
      circuit_breakers.thresholds[0].max_connections: 51
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-79:
  fingerprint: 0a76ce747d225255
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *76203a7d
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-80:
  fingerprint: 2c81adafac9d00d7
  sections:
    a-1 to b:80 route 0: *49260dc9
    a-1 to b:80 route 1:
      match.prefix: /a
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to b:8080 route 0: *4c221eed
    a-1 to b:8080 route 1:
      match.prefix: /a
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &49e805ab
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 11
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &b92c2ecb
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 outbound|80|v1|b.default.svc.cluster.local: *49e805ab
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b92c2ecb
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-81:
  fingerprint: 2431050d2645b09f
  sections:
    a-1 to b:80 route 0: *b3367dff
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: &561aae56
      circuit_breakers.thresholds[0].max_connections: 51
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: &cfcf6b9c
      circuit_breakers.thresholds[0].max_connections: 51
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f575c9b6
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *f575c9b6
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f575c9b6
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *f575c9b6
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-82:
  fingerprint: 1b7c04e0d8a5aae7
  sections:
    a-1 to b:80 route 0: *ee8ce812
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *673c3880
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-83:
  fingerprint: 3c413dc0224d7dcc
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *76203a7d
    a-1 outbound|8080||b.default.svc.cluster.local: &f8de3c04
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *f8de3c04
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &aed46780
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *aed46780
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *aed46780
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *aed46780
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-84:
  fingerprint: 9cf312fd2ca98e46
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
seed-85:
  fingerprint: 9472e31c51cc9f39
  sections:
    a-1 to b:80 route 0: *2e99e062
    a-1 to b:80 route 1: &9f719568
      match.prefix: /
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 22s
    a-1 to b:8080 route 0:
      match.prefix: /a
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 21s
    a-1 to b:8080 route 1:
      match.prefix: /
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 22s
    a-1 to c:80 route 0: *9ab36588
    a-1 outbound|8080||b.default.svc.cluster.local: &8c111a30
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *97f415a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f575c9b6
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *f28923a3
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f575c9b6
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *f28923a3
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-86:
  fingerprint: f4a20b0e77fc59b8
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *71f04ae0
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|a.front.svc.cluster.local: &e5cccbc5
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RANDOM
    a-1 outbound|80|v1|b.default.svc.cluster.local: *71f04ae0
    a-1 outbound|80|v1|c.default.svc.cluster.local: *e5cccbc5
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *ad35a15e
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *ad35a15e
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *ad35a15e
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *ad35a15e
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *ad35a15e
    c-1 inbound 80 route 0: *82b9bc51
seed-87:
  fingerprint: e41f68d9612ca4d8
  sections:
    a-1 to b:80 route 0: *b45b560a
    a-1 to b:8080 route 0: *0dea4185
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-88:
  fingerprint: f8273e95ae91a56b
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *d7afd593
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RANDOM
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: &d5fe96dc
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *aed46780
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *aed46780
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-89:
  fingerprint: 4f4122328ae52534
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to c:80 route 0: *8966c3f1
    a-1 outbound|80|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *99f73787
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *99f73787
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-90:
  fingerprint: ec13969a812e7be1
  sections:
    a-1 to b:80 route 0: *ee8ce812
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *cc792ce7
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-91:
  fingerprint: e05ec0273ca4a33f
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: &fb06d108
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *3a66eb39
    c-1 inbound 80 route 0: *82b9bc51
seed-92:
  fingerprint: 44fcc2e340701369
  sections:
    a-1 to b:80 route 0: &ee54bbd3
      match.prefix: /a
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|80|v1|a.default.svc.cluster.local: &6dcf4469
      circuit_breakers.thresholds[0].max_connections: 13
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 13
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 13
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 13
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|c.default.svc.cluster.local: *6dcf4469
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *dfc7ddbb
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dfc7ddbb
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *dfc7ddbb
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *dfc7ddbb
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *dfc7ddbb
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *dfc7ddbb
    c-1 inbound 80 route 0: *82b9bc51
seed-93:
  fingerprint: 218fc62f163fb6b1
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80|v1|c.default.svc.cluster.local: &eb2b9872
      circuit_breakers.thresholds[0].max_connections: 63
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-94:
  fingerprint: 0ffbd777a4dacf9c
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-95:
  fingerprint: 15e422f048abec07
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-96:
  fingerprint: a189e053ccd5cb19
  sections:
    a-1 to b:80 route 0: *b45b560a
    a-1 to b:8080 route 0: *0dea4185
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-97:
  fingerprint: 66088c4d418e4664
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *025360fe
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *f575c9b6
    c-1 inbound 80 route 0: *82b9bc51
seed-98:
  fingerprint: c22e935af2bc72f6
  sections:
    a-1 to b:80 route 0: *673c3880
    a-1 to b:80 route 1: &fc90c4a2
      match.prefix: /
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 12s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-99:
  fingerprint: d5c31e2f3fe4c0a6
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *8c111a30
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-100:
  fingerprint: acd740a74243f92b
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-101:
  fingerprint: c8c95c395b244aac
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *63e58124
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *63e58124
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *63e58124
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *63e58124
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-102:
  fingerprint: cbedabec71e69984
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-103:
  fingerprint: 5c7bad79c45d591c
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-104:
  fingerprint: 7eb4b0294cec8a7f
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-105:
  fingerprint: f7234dc714f1e796
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-106:
  fingerprint: fda7cf08d465c31f
  sections:
    a-1 to b:80 route 0: &161ebf0f
      match.prefix: /a
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 21s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: &fd1d6613
      circuit_breakers.thresholds[0].max_connections: 61
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-107:
  fingerprint: 643b40c2bfaf8305
  sections:
    a-1 to b:80 route 0: *43ac300f
    a-1 to c:80 route 0: *ee54bbd3
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 52
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 12
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: &215d9601
      circuit_breakers.thresholds[0].max_connections: 52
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
seed-108:
  fingerprint: 608a9c55c51bdd1a
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *561aae56
    a-1 outbound|80|v1|c.default.svc.cluster.local: *e3722c21
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *cfcf6b9c
    a-1 outbound|80||c.default.svc.cluster.local: &e1720e7c
      circuit_breakers.thresholds[0].max_connections: 51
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
    b-1 inbound 80 cluster: *f575c9b6
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *f575c9b6
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f575c9b6
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *f575c9b6
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *f575c9b6
    c-1 inbound 80 route 0: *82b9bc51
seed-109:
  fingerprint: b6e1d074953f3583
  sections:
    a-1 to b:80 route 0: *b3367dff
    a-1 to b:8080 route 0:
      match.prefix: /
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 22s
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|8080||b.default.svc.cluster.local: &9c08f428
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *cfcf6b9c
    a-1 outbound|80||c.default.svc.cluster.local: *e1720e7c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *3a66eb39
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *3a66eb39
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *3a66eb39
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *3a66eb39
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *3a66eb39
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *3a66eb39
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *3a66eb39
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *3a66eb39
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-110:
  fingerprint: e48a044064fa5fae
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 22s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 13
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 13
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *3a66eb39
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *3a66eb39
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-111:
  fingerprint: c0f875a35245a907
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *e3f70ee8
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *e3f70ee8
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *f28923a3
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *f28923a3
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *f28923a3
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *f28923a3
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *f28923a3
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *f28923a3
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-112:
  fingerprint: c2ded7e6d5bb2c5c
  sections:
    a-1 to b:80 route 0: *76971a28
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *f8de3c04
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *97f415a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-113:
  fingerprint: 337fd4aa52bbdde6
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &bd1e6b1f
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 13
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RANDOM
    a-1 outbound|8080||b.default.svc.cluster.local: &8e1a551c
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RANDOM
    a-1 outbound|80|v1|a.default.svc.cluster.local: &7aad52ae
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 13
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RANDOM
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bd1e6b1f
    a-1 outbound|80|v1|c.default.svc.cluster.local: *7aad52ae
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 outbound|80||b.default.svc.cluster.local: *8e1a551c
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 inbound 80 cluster: *3a66eb39
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *3a66eb39
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *3a66eb39
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *3a66eb39
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *3a66eb39
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *3a66eb39
    c-1 inbound 80 route 0: *82b9bc51
seed-114:
  fingerprint: 66ba222c7910458e
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-115:
  fingerprint: 821313408b20c05f
  sections:
    a-1 to b:80 route 0:
      match.prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to b:8080 route 0: *b15c417d
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|8080||b.default.svc.cluster.local: &362c9c97
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *362c9c97
    a-1 outbound|80||c.default.svc.cluster.local: &76ec4e65
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-116:
  fingerprint: 283742cf23c52e2a
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80|v1|a.default.svc.cluster.local: *5cea1c1b
    a-1 outbound|80|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|80|v1|c.default.svc.cluster.local: *5cea1c1b
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-117:
  fingerprint: d603cf3716b2966f
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to b:8080 route 0:
      match.prefix: /
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &34a73ae7
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: *0a11b1d8
    a-1 outbound|80|v1|a.default.svc.cluster.local: &5adfd23d
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *34a73ae7
    a-1 outbound|80|v1|c.default.svc.cluster.local: *5adfd23d
    a-1 outbound|80||a.default.svc.cluster.local: *61f5eb08
    a-1 outbound|80||b.default.svc.cluster.local: *0a11b1d8
    a-1 outbound|80||c.default.svc.cluster.local: *7d18b1be
    a-1 inbound 80 cluster: *f28923a3
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *f28923a3
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *f28923a3
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *f28923a3
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *f28923a3
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *f28923a3
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *f28923a3
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *f28923a3
    c-1 inbound 80 route 0: *82b9bc51
seed-118:
  fingerprint: 486ef1427eafe041
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *8c111a30
    a-1 outbound|80||c.default.svc.cluster.local: *673b3ddb
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *f28923a3
    c-1 inbound 80 route 0: *82b9bc51
seed-119:
  fingerprint: a5cd122f58662ba2
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.default.svc.cluster.local: *5cea1c1b
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|c.default.svc.cluster.local: *5cea1c1b
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *794a5283
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-120:
  fingerprint: 9b67eda1614a78a3
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-121:
  fingerprint: ea02c20632ac70f2
  sections:
    a-1 to b:80 route 0: *b45b560a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *dc415890
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *8c111a30
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-122:
  fingerprint: b4c789352913fe9f
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: &097213e0
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *097213e0
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *aed46780
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *aed46780
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *aed46780
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *aed46780
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *aed46780
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *aed46780
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *aed46780
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *aed46780
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *aed46780
    c-1 inbound 80 route 0: *82b9bc51
seed-123:
  fingerprint: e574eb5eaafa5f03
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &c081356c
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 12
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &f1423031
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *c081356c
    a-1 outbound|80|v1|c.default.svc.cluster.local: &e14f6144
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 11
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *f1423031
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-124:
  fingerprint: 881df7fd7dac9155
  sections:
    a-1 to b:80 route 0: &0b9b59bd
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 22s
    a-1 to b:8080 route 0:
      match.prefix: /
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 21s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &9f9906ce
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &7ceb3fa6
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *9f9906ce
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *7ceb3fa6
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-125:
  fingerprint: acd740a74243f92b
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-126:
  fingerprint: d314ebcc388f044f
  sections:
    a-1 to b:80 route 0: *673c3880
    a-1 to b:8080 route 0: *56ea06da
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &f6366e69
      circuit_breakers.thresholds[0].max_connections: 13
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &7a9f1f8e
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *f6366e69
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *7a9f1f8e
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dfc7ddbb
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *dfc7ddbb
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *dfc7ddbb
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *dfc7ddbb
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-127:
  fingerprint: 4cdbce290a9b265f
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *d7afd593
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &5c555e92
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 12
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 12
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: *6acdc2e2
    a-1 outbound|80|v1|b.default.svc.cluster.local: *5c555e92
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 53
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: *6acdc2e2
    a-1 outbound|80||c.default.svc.cluster.local: *4e888ae0
    a-1 inbound 80 cluster: *104d6558
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *104d6558
    c-1 inbound 80 route 0: *82b9bc51
seed-128:
  fingerprint: 01e29bb6a2ccb609
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *76203a7d
    a-1 outbound|8080||b.default.svc.cluster.local: &01eeb2eb
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *01eeb2eb
    a-1 outbound|80||c.default.svc.cluster.local: &5cd9bd14
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dd84de27
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *dd84de27
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *dd84de27
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *dd84de27
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *dd84de27
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *dd84de27
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *dd84de27
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *dd84de27
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *63e58124
    c-1 inbound 80 route 0: *82b9bc51
seed-129:
  fingerprint: b74383dd05a6cf47
  sections:
    a-1 to b:80 route 0: *9ab36588
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-130:
  fingerprint: ca4457fbb09088e0
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *8c111a30
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *97f415a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *99f73787
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *99f73787
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-131:
  fingerprint: 0f96ca0128d7a7e4
  sections:
    a-1 to b:80 route 0: *e9f010a5
    a-1 to c:80 route 0: *76203a7d
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-132:
  fingerprint: 845193519edbb64c
  sections:
    a-1 to b:80 route 0: *49260dc9
    a-1 to b:8080 route 0: *4c221eed
    a-1 to c:80 route 0: *49260dc9
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-133:
  fingerprint: f84e545f354368af
  sections:
    a-1 to b:80 route 0: *e9f010a5
    a-1 to b:8080 route 0: *22d99f9f
    a-1 to c:80 route 0: *49260dc9
    a-1 to c:80 route 1: *ee8ce812
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-134:
  fingerprint: 5ccb0d461ab8c3f5
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-135:
  fingerprint: 2c9ae2d1ef42927b
  sections:
    a-1 to b:80 route 0: *ee8ce812
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *ee8ce812
    a-1 outbound|8080||b.default.svc.cluster.local: *891363c8
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *891363c8
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *ad35a15e
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *ad35a15e
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *ad35a15e
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *ad35a15e
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-136:
  fingerprint: 1429c9ebed214cd2
  sections:
    a-1 to b:80 route 0: *0b9b59bd
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-137:
  fingerprint: 195ceda94674b1ec
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *60d226da
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &dd7e8978
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *dd7e8978
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *dd7e8978
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *dd7e8978
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-138:
  fingerprint: 915b07b05643c97f
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *e9f010a5
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-139:
  fingerprint: 872319da22f6294a
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *e3f70ee8
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-140:
  fingerprint: 46be75947daa5f61
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &abfa5e14
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &8a18bcb8
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|a.default.svc.cluster.local: &e843570e
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *abfa5e14
    a-1 outbound|80|v1|c.default.svc.cluster.local: *e843570e
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local: *8a18bcb8
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *f28923a3
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *f28923a3
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *f28923a3
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *f28923a3
    c-1 inbound 80 route 0: *82b9bc51
seed-141:
  fingerprint: d00a2857c5fc56bc
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *76203a7d
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &75344bad
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: *328d23d1
    a-1 outbound|80|v1|b.default.svc.cluster.local: *75344bad
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *328d23d1
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-142:
  fingerprint: 6a9755c87b7f96f9
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RING_HASH
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *dc415890
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-143:
  fingerprint: d42d02f94d658642
  sections:
    a-1 to b:80 route 0: *dd09ec78
    a-1 to b:8080 route 0: *8bb71741
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9c08f428
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *9c08f428
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-144:
  fingerprint: 3d732436dae72a29
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *2e99e062
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *f28923a3
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *f28923a3
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-145:
  fingerprint: cdc70d5b3048cbd8
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *e9f010a5
    a-1 outbound|80|v1|b.default.svc.cluster.local: *fd1d6613
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *f28923a3
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *f28923a3
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-146:
  fingerprint: 856264657f7ba8d3
  sections:
    a-1 to b:80 route 0: &a7999901
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
    a-1 to b:8080 route 0: &bc44eb45
      match.prefix: /
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 11s
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|8080||b.default.svc.cluster.local: *9c08f428
    a-1 outbound|80||a.front.svc.cluster.local: &eabc96d4
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|80||b.default.svc.cluster.local: *9c08f428
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-147:
  fingerprint: a55cc05474d01bf0
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *097213e0
    a-1 outbound|80|v1|a.default.svc.cluster.local: &8464222c
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RANDOM
    a-1 outbound|80|v1|c.default.svc.cluster.local: *8464222c
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 outbound|80||b.default.svc.cluster.local: *097213e0
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 inbound 80 cluster: *dd84de27
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *104d6558
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *3a66eb39
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *104d6558
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *3a66eb39
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *104d6558
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *3a66eb39
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *104d6558
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *3a66eb39
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *dd84de27
    c-1 inbound 80 route 0: *82b9bc51
seed-148:
  fingerprint: 3d061cfa580b4c63
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *d7afd593
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-149:
  fingerprint: e389ccea96849c2f
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-150:
  fingerprint: 9df1e3e9be17aed9
  sections:
    a-1 to b:80 route 0: *a7999901
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|80|v1|a.default.svc.cluster.local: &4edf2902
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|80|v1|c.default.svc.cluster.local: *4edf2902
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 inbound 80 cluster: *dfc7ddbb
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dfc7ddbb
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *dfc7ddbb
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *dfc7ddbb
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *dfc7ddbb
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *dfc7ddbb
    c-1 inbound 80 route 0: *82b9bc51
seed-151:
  fingerprint: 272da9c53b7fe040
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *f1c8862e
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-152:
  fingerprint: acd740a74243f92b
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-153:
  fingerprint: 549d400fb07651ea
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: &079adb7f
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *cc792ce7
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-154:
  fingerprint: dece3b317b44b214
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-155:
  fingerprint: 5c24b5fe2f79418f
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &19e654c4
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 outbound|8080||b.default.svc.cluster.local: *0d016015
    a-1 outbound|80|v1|b.default.svc.cluster.local: *19e654c4
    a-1 outbound|80|v1|c.default.svc.cluster.local: *e5cccbc5
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *0d016015
    a-1 outbound|80||c.default.svc.cluster.local: *a430459f
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-156:
  fingerprint: 6b96fe5911748634
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to c:80 route 0: *8966c3f1
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *dfc7ddbb
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dfc7ddbb
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *dfc7ddbb
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *dfc7ddbb
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *dfc7ddbb
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *dfc7ddbb
    c-1 inbound 80 route 0: *82b9bc51
seed-157:
  fingerprint: 1950d17c9645f335
  sections:
    a-1 to b:80 route 0: &31590f8b
      match.prefix: /a
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:8080 route 0: *bc44eb45
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *34a73ae7
    a-1 outbound|8080||b.default.svc.cluster.local: *0a11b1d8
    a-1 outbound|80|v1|b.default.svc.cluster.local: *34a73ae7
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *0a11b1d8
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-158:
  fingerprint: 7a923468c2c23ff8
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-159:
  fingerprint: 5bdcd91b90b1c213
  sections:
    a-1 to b:80 route 0: *673c3880
    a-1 to b:80 route 1: *47b35d55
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
seed-160:
  fingerprint: 42f9fbd7291996a7
  sections:
    a-1 to b:80 route 0: *43ac300f
    a-1 to b:8080 route 0: *b15c417d
    a-1 to c:80 route 0: *43ac300f
    a-1 outbound|8080|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &25ad993f
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *4a0acdb1
    a-1 outbound|80|v1|c.default.svc.cluster.local: *cf02d6c9
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *25ad993f
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-161:
  fingerprint: ce861a737f9a5d5c
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.default.svc.cluster.local: &461e125d
      circuit_breakers.thresholds[0].max_connections: 62
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|c.default.svc.cluster.local: *461e125d
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dd7e8978
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *dd7e8978
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *dd7e8978
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *dd7e8978
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-162:
  fingerprint: 623836725c06f63f
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *a8c89bf9
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *a8c89bf9
    a-1 outbound|80||c.default.svc.cluster.local: *07e67f02
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *aed46780
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *aed46780
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *aed46780
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *aed46780
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *aed46780
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *aed46780
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *aed46780
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *aed46780
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *99f73787
    c-1 inbound 80 route 0: *82b9bc51
seed-163:
  fingerprint: 07f4a2691a9713b0
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-164:
  fingerprint: 76f58d9c08de3428
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *22d99f9f
    a-1 to c:80 route 0: *7a196362
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-165:
  fingerprint: 731942e304d9e940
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
seed-166:
  fingerprint: 7ed2073b66b54684
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *44dc47a2
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *aed46780
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *aed46780
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-167:
  fingerprint: 25bfe4d86924b4fb
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-168:
  fingerprint: 1945da3bdcbc946a
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-169:
  fingerprint: 426b1071c0ca9fe4
  sections:
    a-1 to b:80 route 0: *49260dc9
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|c.default.svc.cluster.local: *e5cccbc5
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *cfcf6b9c
    a-1 outbound|80||c.default.svc.cluster.local: *a430459f
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-170:
  fingerprint: b17bfc7780e347f8
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-171:
  fingerprint: 3a09300c596ff140
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *60d226da
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *60d226da
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f575c9b6
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *63e58124
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *f575c9b6
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *63e58124
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f575c9b6
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *63e58124
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *f575c9b6
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *63e58124
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-172:
  fingerprint: 5d9bff5e5bb98e16
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.front.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: &4aac7929
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local: *60d226da
    a-1 outbound|80||c.default.svc.cluster.local: &045c4976
      circuit_breakers.thresholds[0].max_connections: 3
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
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-173:
  fingerprint: 3e5fdd7702d654aa
  sections:
    a-1 to b:80 route 0: *e9f010a5
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-174:
  fingerprint: e573978083abfb9d
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-175:
  fingerprint: d63bcb4ec3354342
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *76203a7d
    a-1 outbound|80|v1|a.front.svc.cluster.local: &56725903
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RANDOM
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RANDOM
    a-1 outbound|80|v1|c.default.svc.cluster.local: *56725903
    a-1 outbound|80||a.front.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 52
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: *215d9601
    a-1 outbound|80||c.default.svc.cluster.local: &08435b56
      circuit_breakers.thresholds[0].max_connections: 52
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dd7e8978
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *dd7e8978
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-176:
  fingerprint: 18101153a9ad31c3
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|8080|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RANDOM
    a-1 outbound|8080||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RANDOM
    a-1 outbound|80|v1|b.default.svc.cluster.local: *d2eebbe8
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *60d2c678
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *63e58124
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *63e58124
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *63e58124
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *63e58124
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *63e58124
    c-1 inbound 80 route 0: *82b9bc51
seed-177:
  fingerprint: de61835eeddfc3d0
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-178:
  fingerprint: c3d00119ce4d3fd8
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-179:
  fingerprint: ba25335a4a6b5021
  sections:
    a-1 to b:80 route 0: *e9f010a5
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 11
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *08435b56
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *a3704c56
    c-1 inbound 80 route 0: *82b9bc51
seed-180:
  fingerprint: 6a1ccfaeb83879bd
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *22d99f9f
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f575c9b6
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *63e58124
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *f575c9b6
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *63e58124
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f575c9b6
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *63e58124
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *f575c9b6
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *63e58124
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-181:
  fingerprint: e99af294daa7b552
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-182:
  fingerprint: aaf63d70c77c78db
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *22d99f9f
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-183:
  fingerprint: abbc262aac7d0b18
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-184:
  fingerprint: ca436cf8590afd02
  sections:
    a-1 to b:80 route 0: *ee54bbd3
    a-1 to c:80 route 0: *ee54bbd3
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *c1f5ceeb
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-185:
  fingerprint: 7e9c699d12301c2e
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
seed-186:
  fingerprint: f9e38bea6d41f65e
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-187:
  fingerprint: 7dd2e84ea0fec99a
  sections:
    a-1 to b:80 route 0: *49260dc9
    a-1 to b:80 route 1: *ee8ce812
    a-1 to b:8080 route 0: *4c221eed
    a-1 to b:8080 route 1: *51e309fb
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *a8c89bf9
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 13
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *a8c89bf9
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-188:
  fingerprint: 9a50b81bbf64b3ff
  sections:
    a-1 to b:80 route 0: *49260dc9
    a-1 to c:80 route 0: *49260dc9
    a-1 outbound|80|v1|b.default.svc.cluster.local: *a587e72e
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *97f415a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f575c9b6
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f575c9b6
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-189:
  fingerprint: abbc262aac7d0b18
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-190:
  fingerprint: 37dc765a6c1f69ba
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-191:
  fingerprint: c6d376e0e76ee830
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-192:
  fingerprint: 6b5f4fdb141ab940
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *8966c3f1
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-193:
  fingerprint: 072e18d8b242233b
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-194:
  fingerprint: 3d44c161546c762b
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.default.svc.cluster.local: &da62a619
      circuit_breakers.thresholds[0].max_connections: 62
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|c.default.svc.cluster.local: *da62a619
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: &8c9841fe
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *dd84de27
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dd7e8978
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *dd7e8978
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *dd84de27
    c-1 inbound 80 route 0: *82b9bc51
seed-195:
  fingerprint: fdadba02c4c9d70b
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *2c10e276
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *a8c89bf9
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *99f73787
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *99f73787
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-196:
  fingerprint: aff5fd99bbbc3be0
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-197:
  fingerprint: 039ced0f0ad2f8e2
  sections:
    a-1 to b:80 route 0: *b45b560a
    a-1 to b:80 route 1: *3cd145c1
    a-1 to b:8080 route 0: *0dea4185
    a-1 to b:8080 route 1:
      match.prefix: /a
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to c:80 route 0: *fc90c4a2
    a-1 outbound|8080|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 11
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: *e3f70ee8
    a-1 outbound|80|v1|a.default.svc.cluster.local: *198a38f8
    a-1 outbound|80|v1|b.default.svc.cluster.local: *fd1d6613
    a-1 outbound|80|v1|c.default.svc.cluster.local: *198a38f8
    a-1 outbound|80||a.default.svc.cluster.local: &91a8884f
      circuit_breakers.thresholds[0].max_connections: 51
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: *cfcf6b9c
    a-1 outbound|80||c.default.svc.cluster.local: *e1720e7c
    a-1 inbound 80 cluster: *f575c9b6
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f575c9b6
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *f28923a3
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *f575c9b6
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *f28923a3
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f575c9b6
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *f28923a3
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *f575c9b6
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *f28923a3
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *f575c9b6
    c-1 inbound 80 route 0: *82b9bc51
seed-198:
  fingerprint: 618898d0dfa84c11
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 11
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 11
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *7ceb3fa6
    a-1 outbound|80||c.default.svc.cluster.local: &2c7d1af5
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-199:
  fingerprint: 58bf7e98ac179187
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.default.svc.cluster.local: &8bb77b8a
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|b.default.svc.cluster.local: *66a04d3e
    a-1 outbound|80|v1|c.default.svc.cluster.local: *8bb77b8a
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
seed-200:
  fingerprint: fd1cf6afbc097ce1
  sections:
    a-1 to b:80 route 0:
      match.prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 12s
    a-1 to b:8080 route 0:
      match.prefix: /a
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 12s
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|8080||b.default.svc.cluster.local: *9c08f428
    a-1 outbound|80||a.front.svc.cluster.local: *91a8884f
    a-1 outbound|80||b.default.svc.cluster.local: *cfcf6b9c
    a-1 outbound|80||c.default.svc.cluster.local: *e1720e7c
    a-1 inbound 80 cluster: *f575c9b6
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *99f73787
    c-1 inbound 80 route 0: *82b9bc51
seed-201:
  fingerprint: c6c040c69d1a34cf
  sections:
    a-1 to b:80 route 0: *7a196362
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dd84de27
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *dd84de27
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *dd84de27
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *dd84de27
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *dd84de27
    c-1 inbound 80 route 0: *82b9bc51
seed-202:
  fingerprint: b33ea2aaa84949c7
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *7a196362
    a-1 outbound|8080|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|8080||b.default.svc.cluster.local: *8c9841fe
    a-1 outbound|80|v1|b.default.svc.cluster.local: *d2eebbe8
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *60d2c678
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-203:
  fingerprint: ef748e4bacf8c6f3
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-204:
  fingerprint: c101da90739a4e72
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *47b35d55
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &57991f09
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 11
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *57991f09
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-205:
  fingerprint: dda79f6b304c3db9
  sections:
    a-1 to b:80 route 0: *49260dc9
    a-1 to b:80 route 1: *9ab36588
    a-1 to b:8080 route 0: *4c221eed
    a-1 to b:8080 route 1: *94e94298
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *e3f70ee8
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *e3f70ee8
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-206:
  fingerprint: 953e08190f8ddc90
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80|v1|a.default.svc.cluster.local: *5cea1c1b
    a-1 outbound|80|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|80|v1|c.default.svc.cluster.local: *5cea1c1b
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-207:
  fingerprint: 7b0a8268e1051e66
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *d7afd593
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &682ff535
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 12
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80|v1|b.default.svc.cluster.local: *682ff535
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-208:
  fingerprint: 5bf3b98167dde915
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *ad35a15e
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *ad35a15e
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-209:
  fingerprint: 4950086d0ab86cb4
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-210:
  fingerprint: 8cdb8c599f55d26a
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-211:
  fingerprint: 0100d9df9023fa0f
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *22d99f9f
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-212:
  fingerprint: 2976dce51fde5bd1
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RING_HASH
    a-1 outbound|80|v1|c.default.svc.cluster.local: *209b6715
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *97f415a4
    a-1 outbound|80||c.default.svc.cluster.local: *025360fe
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f575c9b6
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f575c9b6
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *f575c9b6
    c-1 inbound 80 route 0: *82b9bc51
seed-213:
  fingerprint: d9f435bed1b17df9
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|80||b.default.svc.cluster.local: *8c111a30
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 inbound 80 cluster: *dd84de27
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *dd84de27
    c-1 inbound 80 route 0: *82b9bc51
seed-214:
  fingerprint: 79a4d9b05ab5ed5c
  sections:
    a-1 to b:80 route 0: *43ac300f
    a-1 to c:80 route 0: *43ac300f
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *9c08f428
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-215:
  fingerprint: 63d9df2b5accd092
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &dcf99892
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: *0380c08d
    a-1 outbound|80|v1|b.default.svc.cluster.local: *dcf99892
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *0380c08d
    a-1 outbound|80||c.default.svc.cluster.local: &0c52a506
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *99f73787
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *99f73787
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *99f73787
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *99f73787
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *99f73787
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *99f73787
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *aed46780
    c-1 inbound 80 route 0: *82b9bc51
seed-216:
  fingerprint: b199d90e2d6824e3
  sections:
    a-1 to b:80 route 0: *e9f010a5
    a-1 to b:8080 route 0: *22d99f9f
    a-1 to c:80 route 0: *e9f010a5
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-217:
  fingerprint: dbe09cff48642970
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *aed46780
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *aed46780
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *aed46780
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *aed46780
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-218:
  fingerprint: f9243d0d0eac0cb6
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *a8c89bf9
    a-1 outbound|80||c.default.svc.cluster.local: *07e67f02
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *99f73787
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *99f73787
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *99f73787
    c-1 inbound 80 route 0: *82b9bc51
seed-219:
  fingerprint: 1b86b4d67ffa2f6b
  sections:
    a-1 to b:80 route 0: *f1c8862e
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 11
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-220:
  fingerprint: 94487e93af37ecd4
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 21s
    a-1 to b:8080 route 0:
      match.prefix: /
      route.cluster: outbound|8080|v1|b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 21s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &80044477
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &4bd6e86b
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|a.front.svc.cluster.local: *5cea1c1b
    a-1 outbound|80|v1|b.default.svc.cluster.local: *80044477
    a-1 outbound|80|v1|c.default.svc.cluster.local: *5cea1c1b
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *4bd6e86b
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-221:
  fingerprint: ce66fc494f0b97a6
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &297fb5d8
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: *6acdc2e2
    a-1 outbound|80|v1|b.default.svc.cluster.local: *297fb5d8
    a-1 outbound|80||a.default.svc.cluster.local: &23e754ac
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: *6acdc2e2
    a-1 outbound|80||c.default.svc.cluster.local: *045c4976
    a-1 inbound 80 cluster: *dd7e8978
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *dd7e8978
    c-1 inbound 80 route 0: *82b9bc51
seed-222:
  fingerprint: 575f026ffcd031f7
  sections:
    a-1 to b:80 route 0: *3cd145c1
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: &07a70485
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RANDOM
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 outbound|80||b.default.svc.cluster.local: *07a70485
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 inbound 80 cluster: *dfc7ddbb
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dfc7ddbb
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *dfc7ddbb
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *dfc7ddbb
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *dfc7ddbb
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *dfc7ddbb
    c-1 inbound 80 route 0: *82b9bc51
seed-223:
  fingerprint: 3c740d12b67c7093
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *96e288cf
    a-1 to c:80 route 1: *fc90c4a2
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-224:
  fingerprint: f05428bdb16923f3
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &7a6b0bfe
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RING_HASH
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|a.front.svc.cluster.local: *61515dfb
    a-1 outbound|80|v1|b.default.svc.cluster.local: *7a6b0bfe
    a-1 outbound|80|v1|c.default.svc.cluster.local: *61515dfb
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-225:
  fingerprint: 67af5d97daf5a9d8
  sections:
    a-1 to b:80 route 0: *31590f8b
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|80|v1|a.front.svc.cluster.local: &9a351d8f
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *826174c0
    a-1 outbound|80|v1|c.default.svc.cluster.local: *9a351d8f
    a-1 outbound|80||a.front.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local: *8f0a396b
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-226:
  fingerprint: 5229964194f0667f
  sections:
    a-1 to b:80 route 0: *e9f010a5
    a-1 to c:80 route 0: *e9f010a5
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
seed-227:
  fingerprint: 89dfe887d5d295f0
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-228:
  fingerprint: 995d7b30410c6e96
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-229:
  fingerprint: d66fe06e80f72bb7
  sections:
    a-1 to b:80 route 0: *43ac300f
    a-1 to b:8080 route 0: *b15c417d
    a-1 to c:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 21s
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &a212714b
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|8080||b.default.svc.cluster.local: *9c08f428
    a-1 outbound|80|v1|b.default.svc.cluster.local: *a212714b
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *9c08f428
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-230:
  fingerprint: a4d6b6715876e90b
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-231:
  fingerprint: 588b7b2a30421a5f
  sections:
    a-1 to b:80 route 0: *b3367dff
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
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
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
seed-232:
  fingerprint: 184ff55a22c907bf
  sections:
    a-1 to b:80 route 0: *49260dc9
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 11
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|c.default.svc.cluster.local: *e14f6144
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-233:
  fingerprint: 15e422f048abec07
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-234:
  fingerprint: d815681972d9bc59
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *cc792ce7
    a-1 outbound|80||c.default.svc.cluster.local: *69756e03
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *63e58124
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *63e58124
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-235:
  fingerprint: 8084c177d9a02c44
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *95b650c7
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *95b650c7
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *63e58124
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *63e58124
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *63e58124
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *63e58124
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *63e58124
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *63e58124
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *63e58124
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *63e58124
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *63e58124
    c-1 inbound 80 route 0: *82b9bc51
seed-236:
  fingerprint: c97157134036ae5e
  sections:
    a-1 to b:80 route 0: *673c3880
    a-1 to b:8080 route 0: *56ea06da
    a-1 to c:80 route 0: *9f719568
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-237:
  fingerprint: 482b76975a983b93
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-238:
  fingerprint: abbc262aac7d0b18
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-239:
  fingerprint: 8767ff26d0fbc1fe
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &48c366ce
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80|v1|b.default.svc.cluster.local: *fd1d6613
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-240:
  fingerprint: dd69e3906c72d947
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 11
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *cfcf6b9c
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-241:
  fingerprint: 4991a64e81287d31
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *d5fe96dc
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *d5fe96dc
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *aed46780
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *aed46780
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *aed46780
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *aed46780
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-242:
  fingerprint: 7d4784750d9c6995
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.default.svc.cluster.local: &daa83c50
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|c.default.svc.cluster.local: *daa83c50
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local: *7ceb3fa6
    a-1 outbound|80||c.default.svc.cluster.local: *2c7d1af5
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-243:
  fingerprint: acd740a74243f92b
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-244:
  fingerprint: 0887445ae434f324
  sections:
    a-1 to b:80 route 0: *b45b560a
    a-1 to b:8080 route 0: *0dea4185
    a-1 to b:8080 route 1: *94e94298
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-245:
  fingerprint: a6502d293ccbf1b2
  sections:
    a-1 to b:80 route 0: *e9f010a5
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-246:
  fingerprint: 47b14aaa0a2e6b35
  sections:
    a-1 to b:80 route 0: *9ab36588
    a-1 to b:8080 route 0: *94e94298
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-247:
  fingerprint: a53c98f95a84ded0
  sections:
    a-1 to b:80 route 0: *b3367dff
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 2
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RING_HASH
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f28923a3
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *f28923a3
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-248:
  fingerprint: 650df9e038cad757
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-249:
  fingerprint: 202c55540489dbeb
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-250:
  fingerprint: 2b88d69af9c2a358
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *fd1d6613
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-251:
  fingerprint: 94cb76200798a69f
  sections:
    a-1 to b:80 route 0: &e96e64e0
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 12s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.front.svc.cluster.local: &7087a860
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|c.default.svc.cluster.local: *7087a860
    a-1 outbound|80||a.front.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: *e3f70ee8
    a-1 outbound|80||c.default.svc.cluster.local: *2a7cc49e
    a-1 inbound 80 cluster: *f28923a3
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dd84de27
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *dd84de27
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *dd84de27
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *dd84de27
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *dd84de27
    c-1 inbound 80 route 0: *82b9bc51
seed-252:
  fingerprint: a9fb2830b3f6135c
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *8c111a30
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-253:
  fingerprint: 58aa564c910641c5
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-254:
  fingerprint: e2d26d8285350c75
  sections:
    a-1 to b:80 route 0: *b3367dff
    a-1 to b:8080 route 0: *cfb81303
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: &23b8f82f
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *23b8f82f
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *aed46780
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *aed46780
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *aed46780
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *aed46780
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *aed46780
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *aed46780
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *aed46780
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *aed46780
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-255:
  fingerprint: bcb94253ba45b16d
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.front.svc.cluster.local: &7ca76d8d
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 12
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 12
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *5c555e92
    a-1 outbound|80|v1|c.default.svc.cluster.local: *7ca76d8d
    a-1 outbound|80||a.front.svc.cluster.local: *4aac7929
    a-1 outbound|80||b.default.svc.cluster.local: *6acdc2e2
    a-1 outbound|80||c.default.svc.cluster.local: *609b6f9b
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-256:
  fingerprint: 21014abd0d0d8bf8
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|8080||b.default.svc.cluster.local: *d5fe96dc
    a-1 outbound|80|v1|a.default.svc.cluster.local: *e3722c21
    a-1 outbound|80|v1|b.default.svc.cluster.local: *a587e72e
    a-1 outbound|80|v1|c.default.svc.cluster.local: *e3722c21
    a-1 outbound|80||a.default.svc.cluster.local: *d325b3a8
    a-1 outbound|80||b.default.svc.cluster.local: *97f415a4
    a-1 outbound|80||c.default.svc.cluster.local: *025360fe
    a-1 inbound 80 cluster: *f575c9b6
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *f575c9b6
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *aed46780
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *f575c9b6
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *aed46780
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *f575c9b6
    c-1 inbound 80 route 0: *82b9bc51
seed-257:
  fingerprint: 46bef2d56f71ddd4
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *d7afd593
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-258:
  fingerprint: 445ea7dadbf5e4a5
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to b:8080 route 0: *90522d84
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-259:
  fingerprint: e1856a70a5fe7ce9
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-260:
  fingerprint: 0a545ef9df297272
  sections:
    a-1 to b:80 route 0: *43ac300f
    a-1 to b:8080 route 0: *b15c417d
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|8080||b.default.svc.cluster.local: *23b8f82f
    a-1 outbound|80|v1|a.front.svc.cluster.local: *eb2b9872
    a-1 outbound|80||a.front.svc.cluster.local: *eabc96d4
    a-1 outbound|80||b.default.svc.cluster.local: *23b8f82f
    a-1 outbound|80||c.default.svc.cluster.local: *0c52a506
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-261:
  fingerprint: c57e3852ce58779f
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *60d226da
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *63e58124
    c-1 inbound 80 route 0: *82b9bc51
seed-262:
  fingerprint: d5983740307a7c32
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-263:
  fingerprint: 181e5dd25c74a9ff
  sections:
    a-1 to b:80 route 0: *9ab36588
    a-1 to b:8080 route 0: *94e94298
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dfc7ddbb
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *dfc7ddbb
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *dfc7ddbb
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *dfc7ddbb
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-264:
  fingerprint: 2127c42fa17a2dc5
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-265:
  fingerprint: 050867287cefb752
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-266:
  fingerprint: 887ee18554243fca
  sections:
    a-1 to b:80 route 0: *e96e64e0
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *fb06d108
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *3a66eb39
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *3a66eb39
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *3a66eb39
    c-1 inbound 80 route 0: *82b9bc51
seed-267:
  fingerprint: e1092a5bf88c6df7
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local: *48c366ce
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-268:
  fingerprint: 38f4c31caeac7040
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.default.svc.cluster.local: &57163db0
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 12
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 12
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|c.default.svc.cluster.local: *57163db0
    a-1 outbound|80||a.default.svc.cluster.local: *efd2e151
    a-1 outbound|80||b.default.svc.cluster.local: *794a5283
    a-1 outbound|80||c.default.svc.cluster.local: *4f553b8e
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-269:
  fingerprint: 9afdfc83f3242e09
  sections:
    a-1 to b:80 route 0: *b45b560a
    a-1 to b:8080 route 0: *0dea4185
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-270:
  fingerprint: f9ed464fdb26ca87
  sections:
    a-1 to b:80 route 0: *8966c3f1
    a-1 to b:8080 route 0: *9fb36136
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-271:
  fingerprint: 8113c7b63d98f4e6
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-272:
  fingerprint: b45ab62c60859267
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-273:
  fingerprint: e607afe525cad80a
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.front.svc.cluster.local: *5cea1c1b
    a-1 outbound|80|v1|b.default.svc.cluster.local: *bf830423
    a-1 outbound|80|v1|c.default.svc.cluster.local: *5cea1c1b
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-274:
  fingerprint: 50fc7e273743d707
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *4e54a9ca
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &d2d872d1
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: &2e37b912
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|a.default.svc.cluster.local: &9b5088be
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *d2d872d1
    a-1 outbound|80|v1|c.default.svc.cluster.local: *9b5088be
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local: *2e37b912
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 inbound 80 cluster: *aed46780
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *aed46780
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *aed46780
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *aed46780
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *aed46780
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *aed46780
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *aed46780
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *aed46780
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *aed46780
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *aed46780
    c-1 inbound 80 route 0: *82b9bc51
seed-275:
  fingerprint: 4e760e0811c0a328
  sections:
    a-1 to b:80 route 0: *e9f010a5
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *be08a531
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-276:
  fingerprint: 7e5707a6f23df834
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 11
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RANDOM
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *01eeb2eb
    a-1 outbound|80||c.default.svc.cluster.local: *5cd9bd14
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dd7e8978
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *dd7e8978
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *dd7e8978
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *dd7e8978
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-277:
  fingerprint: 9ce50af34f7816e8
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
seed-278:
  fingerprint: 2287cd93d5201836
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 12
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 2
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *6acdc2e2
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-279:
  fingerprint: d032d6016311aacf
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80|v1|b.default.svc.cluster.local
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 22s
    a-1 to c:80 route 0: *f3a12536
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: a-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||b.default.svc.cluster.local: *362c9c97
    a-1 outbound|80||c.default.svc.cluster.local: *76ec4e65
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-280:
  fingerprint: 3697d2b7980316bc
  sections:
    a-1 to b:80 route 0: *3cd145c1
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.front.svc.cluster.local: *ee66bfc5
    a-1 outbound|80|v1|b.default.svc.cluster.local: *3f9a2842
    a-1 outbound|80|v1|c.default.svc.cluster.local: *ee66bfc5
    a-1 outbound|80||a.front.svc.cluster.local: *885aef1d
    a-1 outbound|80||b.default.svc.cluster.local: *cc792ce7
    a-1 outbound|80||c.default.svc.cluster.local: *69756e03
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-281:
  fingerprint: ec17d8097262d852
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-282:
  fingerprint: acd740a74243f92b
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-283:
  fingerprint: 202768c8d38e682e
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *7ceb3fa6
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-284:
  fingerprint: dec069c408657bca
  sections:
    a-1 to b:80 route 0: *9ab36588
    a-1 to b:8080 route 0: *6171dfd8
    a-1 to c:80 route 0: *9ab36588
    a-1 outbound|8080|v1|b.default.svc.cluster.local: &5b9b63a2
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 11
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|8080||b.default.svc.cluster.local: *097213e0
    a-1 outbound|80|v1|b.default.svc.cluster.local: *5b9b63a2
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *097213e0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-285:
  fingerprint: c43755bb2996f888
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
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
seed-286:
  fingerprint: 2bd6ffa11a17886d
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2
      endpoints[/local].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 1
      outlier_detection.enforcing_consecutive_5xx: 100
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
seed-287:
  fingerprint: aa585ad0d912e6c9
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 1
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *63e58124
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *63e58124
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *63e58124
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *63e58124
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *63e58124
    c-1 inbound 80 route 0: *82b9bc51
seed-288:
  fingerprint: 1fcd33b46f201351
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80|v1|c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 13
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *dd7e8978
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *dd7e8978
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *dd7e8978
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *dd7e8978
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *dd7e8978
    c-1 inbound 80 route 0: *82b9bc51
seed-289:
  fingerprint: e2d8a491d5fa1749
  sections:
    a-1 to b:80 route 0: *b3367dff
    a-1 to b:8080 route 0: *cfb81303
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: &5f64251e
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *5f64251e
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-290:
  fingerprint: b1e7aab3c698f50a
  sections:
    a-1 to b:80 route 0: *b3367dff
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|v1|a.default.svc.cluster.local: &9554b05e
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: RANDOM
    a-1 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|80|v1|c.default.svc.cluster.local: *9554b05e
    a-1 outbound|80||a.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: a-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 3
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 3
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: RING_HASH
    a-1 outbound|80||c.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 1
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: c-1
      endpoints[r1/a].priority[0].weight: 1
      lb_policy: RANDOM
    a-1 inbound 80 cluster: *f28923a3
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *f28923a3
    c-1 inbound 80 route 0: *82b9bc51
seed-291:
  fingerprint: 7920366632892e76
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *22d99f9f
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-292:
  fingerprint: 0758fe531280bf08
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *4aac7929
    a-1 outbound|80||b.default.svc.cluster.local: *6acdc2e2
    a-1 outbound|80||c.default.svc.cluster.local: *609b6f9b
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-293:
  fingerprint: c8c8dfbe91e8a9a8
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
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
seed-294:
  fingerprint: f69b552aaab52bea
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *d7afd593
    a-1 outbound|80|v1|a.default.svc.cluster.local: &87d7b4a8
      circuit_breakers.thresholds[0].max_connections: 3
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|v1|b.default.svc.cluster.local: *c2a8a676
    a-1 outbound|80|v1|c.default.svc.cluster.local: *87d7b4a8
    a-1 outbound|80||a.default.svc.cluster.local: *23e754ac
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *045c4976
    a-1 inbound 80 cluster: *dd7e8978
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *dd7e8978
    c-1 inbound 80 route 0: *82b9bc51
seed-295:
  fingerprint: 0fb6bf1f4752b4e3
  sections:
    a-1 to b:80 route 0: *e9f010a5
    a-1 to c:80 route 0: *d7afd593
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-296:
  fingerprint: a5d997fe11a2ae01
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to b:8080 route 0: *75aa046a
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||a.default.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-2 inbound 8080 cluster: *31f06b60
    b-2 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    b-4 inbound 8080 cluster: *31f06b60
    b-4 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-297:
  fingerprint: 8f861314feac09a7
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.front.svc.cluster.local: *455b8df3
    a-1 outbound|80||b.default.svc.cluster.local: *b228a9d6
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *31f06b60
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *31f06b60
    b-4 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-298:
  fingerprint: 009fa8d1a5e6f4de
  sections:
    a-1 to b:80 route 0: *161ebf0f
    a-1 to c:80 route 0: *b45b560a
    a-1 outbound|80|v1|b.default.svc.cluster.local: *079adb7f
    a-1 outbound|80||a.front.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *cc792ce7
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
seed-299:
  fingerprint: 356a7902ef049bf6
  sections:
    a-1 to b:80 route 0: *d7afd593
    a-1 to b:8080 route 0: *22d99f9f
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *cc792ce7
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *cc792ce7
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *99f73787
    b-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *99f73787
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *99f73787
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
