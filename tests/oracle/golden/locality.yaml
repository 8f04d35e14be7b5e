# Written by `make oracle`. Do not edit.
# These are the answers of Istio's config generator (https://github.com/istio/istio, Apache License 2.0),
# at the version in ../generator/go.mod. A section that repeats is written once, with an anchor.
loc-default:
  fingerprint: 458ebb2ef68258b8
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
    a-1 outbound|80||b.default.svc.cluster.local: &352426cd
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1 b-5
      endpoints[r1/a].priority[0].weight: 2
      endpoints[r1/b].priority[1].pods: b-2 b-6
      endpoints[r1/b].priority[1].weight: 2
      endpoints[r2/c].priority[2].pods: b-3 b-7
      endpoints[r2/c].priority[2].weight: 2
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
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
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local: &dc418cdd
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[0].pods: b-2 b-6
      endpoints[r1/b].priority[0].weight: 2
      endpoints[r2/c].priority[2].pods: b-3 b-7
      endpoints[r2/c].priority[2].weight: 2
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: &60cbd1e9
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[1].pods: b-2 b-6
      endpoints[r1/b].priority[1].weight: 2
      endpoints[r2/c].priority[0].pods: b-3 b-7
      endpoints[r2/c].priority[0].weight: 2
      endpoints[r3/d].priority[1].pods: b-4
      endpoints[r3/d].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local: &399b0282
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[1].pods: b-2 b-6
      endpoints[r1/b].priority[1].weight: 2
      endpoints[r2/c].priority[1].pods: b-3 b-7
      endpoints[r2/c].priority[1].weight: 2
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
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
loc-off:
  fingerprint: 0da04e5f0d901614
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local: &3867a785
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
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local: *3867a785
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: *3867a785
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local: *3867a785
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
loc-no-od:
  fingerprint: 0cca83b809969b6e
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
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
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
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
loc-failover:
  fingerprint: 1b8d605a713d6119
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1 b-5
      endpoints[r1/a].priority[0].weight: 2
      endpoints[r1/b].priority[1].pods: b-2 b-6
      endpoints[r1/b].priority[1].weight: 2
      endpoints[r2/c].priority[3].pods: b-3 b-7
      endpoints[r2/c].priority[3].weight: 2
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[0].pods: b-2 b-6
      endpoints[r1/b].priority[0].weight: 2
      endpoints[r2/c].priority[3].pods: b-3 b-7
      endpoints[r2/c].priority[3].weight: 2
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: &41a286ab
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[1].pods: b-2 b-6
      endpoints[r1/b].priority[1].weight: 2
      endpoints[r2/c].priority[0].pods: b-3 b-7
      endpoints[r2/c].priority[0].weight: 2
      endpoints[r3/d].priority[1].pods: b-4
      endpoints[r3/d].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local: &fb1a51cc
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[1].pods: b-2 b-6
      endpoints[r1/b].priority[1].weight: 2
      endpoints[r2/c].priority[1].pods: b-3 b-7
      endpoints[r2/c].priority[1].weight: 2
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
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
loc-distribute:
  fingerprint: 36aac07058dce85c
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1 b-5
      endpoints[r1/a].priority[0].weight: 35
      endpoints[r1/b].priority[0].pods: b-2 b-6
      endpoints[r1/b].priority[0].weight: 35
      endpoints[r2/c].priority[0].pods: b-3 b-7
      endpoints[r2/c].priority[0].weight: 30
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local: &284d9494
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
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
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: *284d9494
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local: *284d9494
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
loc-distribute-no-od:
  fingerprint: 10450eb499f58697
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local: &edf10e1b
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1 b-5
      endpoints[r1/a].priority[0].weight: 99
      endpoints[r2/c].priority[0].pods: b-3 b-7
      endpoints[r2/c].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local: *edf10e1b
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: *edf10e1b
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local: *edf10e1b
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
loc-priority:
  fingerprint: 440f9546637e53a2
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1 b-5
      endpoints[r1/a].priority[0].weight: 2
      endpoints[r1/b].priority[1].pods: b-2 b-6
      endpoints[r1/b].priority[1].weight: 2
      endpoints[r2/c].priority[2].pods: b-3 b-7
      endpoints[r2/c].priority[2].weight: 2
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[0].pods: b-2 b-6
      endpoints[r1/b].priority[0].weight: 2
      endpoints[r2/c].priority[2].pods: b-3 b-7
      endpoints[r2/c].priority[2].weight: 2
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: *41a286ab
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local: *fb1a51cc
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
loc-priority-value:
  fingerprint: a68ce85533b9b8d4
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local: &da736c78
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[0].pods: b-6
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[0].pods: b-7
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r2/c].priority[1].pods: b-3
      endpoints[r2/c].priority[1].weight: 1
      endpoints[r3/d].priority[1].pods: b-4
      endpoints[r3/d].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[2].pods: b-1 b-5
      endpoints[r1/a].priority[2].weight: 2
      endpoints[r1/b].priority[0].pods: b-6
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r1/b].priority[2].pods: b-2
      endpoints[r1/b].priority[2].weight: 1
      endpoints[r2/c].priority[1].pods: b-7
      endpoints[r2/c].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[2].pods: b-1 b-5
      endpoints[r1/a].priority[2].weight: 2
      endpoints[r1/b].priority[1].pods: b-6
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r1/b].priority[2].pods: b-2
      endpoints[r1/b].priority[2].weight: 1
      endpoints[r2/c].priority[0].pods: b-7
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r2/c].priority[2].pods: b-3
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local: *da736c78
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
loc-priority-network:
  fingerprint: ad1ccc387f7870bc
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local: &cac88b59
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1 b-5
      endpoints[r1/a].priority[0].weight: 2
      endpoints[r1/b].priority[0].pods: b-2 b-6
      endpoints[r1/b].priority[0].weight: 2
      endpoints[r2/c].priority[1].pods: b-3 b-7
      endpoints[r2/c].priority[1].weight: 2
      endpoints[r3/d].priority[1].pods: b-4
      endpoints[r3/d].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local: *cac88b59
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: *41a286ab
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local: *fb1a51cc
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
loc-both:
  fingerprint: 11833d2844780daa
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1 b-5
      endpoints[r1/a].priority[0].weight: 2
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r1/b].priority[4].pods: b-6
      endpoints[r1/b].priority[4].weight: 1
      endpoints[r2/c].priority[3].pods: b-3
      endpoints[r2/c].priority[3].weight: 1
      endpoints[r2/c].priority[5].pods: b-7
      endpoints[r2/c].priority[5].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r1/b].priority[4].pods: b-6
      endpoints[r1/b].priority[4].weight: 1
      endpoints[r2/c].priority[3].pods: b-3
      endpoints[r2/c].priority[3].weight: 1
      endpoints[r2/c].priority[5].pods: b-7
      endpoints[r2/c].priority[5].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r1/b].priority[3].pods: b-6
      endpoints[r1/b].priority[3].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r2/c].priority[2].pods: b-7
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[1].pods: b-4
      endpoints[r3/d].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r1/b].priority[2].pods: b-6
      endpoints[r1/b].priority[2].weight: 1
      endpoints[r2/c].priority[1].pods: b-3
      endpoints[r2/c].priority[1].weight: 1
      endpoints[r2/c].priority[2].pods: b-7
      endpoints[r2/c].priority[2].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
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
loc-subzones:
  fingerprint: 12dff0237667841b
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: &411d63cd
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r/a/1].priority[0].pods: a-1
      endpoints[r/a/1].priority[0].weight: 1
      endpoints[r/a/2].priority[0].pods: a-2
      endpoints[r/a/2].priority[0].weight: 1
      endpoints[r/b/1].priority[0].pods: a-3
      endpoints[r/b/1].priority[0].weight: 1
      endpoints[s/a/1].priority[0].pods: a-4
      endpoints[s/a/1].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r/a/1].priority[0].pods: b-1
      endpoints[r/a/1].priority[0].weight: 1
      endpoints[r/a/2].priority[1].pods: b-2
      endpoints[r/a/2].priority[1].weight: 1
      endpoints[r/b/1].priority[2].pods: b-3
      endpoints[r/b/1].priority[2].weight: 1
      endpoints[s/a/1].priority[3].pods: b-4
      endpoints[s/a/1].priority[3].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: &954c7f3b
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r/a/1].priority[0].pods: c-1
      endpoints[r/a/1].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *411d63cd
    a-2 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r/a/1].priority[1].pods: b-1
      endpoints[r/a/1].priority[1].weight: 1
      endpoints[r/a/2].priority[0].pods: b-2
      endpoints[r/a/2].priority[0].weight: 1
      endpoints[r/b/1].priority[2].pods: b-3
      endpoints[r/b/1].priority[2].weight: 1
      endpoints[s/a/1].priority[3].pods: b-4
      endpoints[s/a/1].priority[3].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||c.default.svc.cluster.local: *954c7f3b
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *411d63cd
    a-3 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r/a/1].priority[1].pods: b-1
      endpoints[r/a/1].priority[1].weight: 1
      endpoints[r/a/2].priority[1].pods: b-2
      endpoints[r/a/2].priority[1].weight: 1
      endpoints[r/b/1].priority[0].pods: b-3
      endpoints[r/b/1].priority[0].weight: 1
      endpoints[s/a/1].priority[2].pods: b-4
      endpoints[s/a/1].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-3 outbound|80||c.default.svc.cluster.local: *954c7f3b
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *411d63cd
    a-4 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r/a/1].priority[1].pods: b-1
      endpoints[r/a/1].priority[1].weight: 1
      endpoints[r/a/2].priority[1].pods: b-2
      endpoints[r/a/2].priority[1].weight: 1
      endpoints[r/b/1].priority[1].pods: b-3
      endpoints[r/b/1].priority[1].weight: 1
      endpoints[s/a/1].priority[0].pods: b-4
      endpoints[s/a/1].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-4 outbound|80||c.default.svc.cluster.local: *954c7f3b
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
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
loc-hash:
  fingerprint: 360266a6ec4fb7e2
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
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1 b-5
      endpoints[r1/a].priority[0].weight: 2
      endpoints[r1/b].priority[1].pods: b-2 b-6
      endpoints[r1/b].priority[1].weight: 2
      endpoints[r2/c].priority[2].pods: b-3 b-7
      endpoints[r2/c].priority[2].weight: 2
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *b3367dff
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[0].pods: b-2 b-6
      endpoints[r1/b].priority[0].weight: 2
      endpoints[r2/c].priority[2].pods: b-3 b-7
      endpoints[r2/c].priority[2].weight: 2
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *b3367dff
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[1].pods: b-2 b-6
      endpoints[r1/b].priority[1].weight: 2
      endpoints[r2/c].priority[0].pods: b-3 b-7
      endpoints[r2/c].priority[0].weight: 2
      endpoints[r3/d].priority[1].pods: b-4
      endpoints[r3/d].priority[1].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *b3367dff
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[1].pods: b-2 b-6
      endpoints[r1/b].priority[1].weight: 2
      endpoints[r2/c].priority[1].pods: b-3 b-7
      endpoints[r2/c].priority[1].weight: 2
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: RING_HASH
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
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
x-zone-subsets:
  fingerprint: 2d063fe98d2e5352
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80|a|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80|a|b.default.svc.cluster.local: &ef6ecbe6
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r/a].priority[0].pods: b-1 b-3
      endpoints[r/a].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80|b|b.default.svc.cluster.local: &39073096
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r/b].priority[0].pods: b-2 b-4
      endpoints[r/b].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||a.default.svc.cluster.local: &e0d547be
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r/a].priority[0].pods: a-1
      endpoints[r/a].priority[0].weight: 1
      endpoints[r/b].priority[0].pods: a-2
      endpoints[r/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: &78a3aa3b
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r/a].priority[0].pods: b-1 b-3
      endpoints[r/a].priority[0].weight: 2
      endpoints[r/b].priority[0].pods: b-2 b-4
      endpoints[r/b].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: &1293be6c
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[r/a].priority[0].pods: c-1
      endpoints[r/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80|b|b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80|a|b.default.svc.cluster.local: *ef6ecbe6
    a-2 outbound|80|b|b.default.svc.cluster.local: *39073096
    a-2 outbound|80||a.default.svc.cluster.local: *e0d547be
    a-2 outbound|80||b.default.svc.cluster.local: *78a3aa3b
    a-2 outbound|80||c.default.svc.cluster.local: *1293be6c
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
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
x-loc-plain-zones:
  fingerprint: 4a8533ece1a900ef
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: &b6d715c5
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/a].priority[0].pods: a-1
      endpoints[/a].priority[0].weight: 1
      endpoints[/b].priority[0].pods: a-2
      endpoints[/b].priority[0].weight: 1
      endpoints[/c].priority[0].pods: a-3
      endpoints[/c].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/a].priority[0].pods: b-1 b-4
      endpoints[/a].priority[0].weight: 2
      endpoints[/b].priority[1].pods: b-2
      endpoints[/b].priority[1].weight: 1
      endpoints[/c].priority[1].pods: b-3
      endpoints[/c].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: &1a78e823
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/a].priority[0].pods: c-1
      endpoints[/a].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *b6d715c5
    a-2 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/a].priority[1].pods: b-1 b-4
      endpoints[/a].priority[1].weight: 2
      endpoints[/b].priority[0].pods: b-2
      endpoints[/b].priority[0].weight: 1
      endpoints[/c].priority[1].pods: b-3
      endpoints[/c].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||c.default.svc.cluster.local: *1a78e823
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *b6d715c5
    a-3 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/a].priority[1].pods: b-1 b-4
      endpoints[/a].priority[1].weight: 2
      endpoints[/b].priority[1].pods: b-2
      endpoints[/b].priority[1].weight: 1
      endpoints[/c].priority[0].pods: b-3
      endpoints[/c].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-3 outbound|80||c.default.svc.cluster.local: *1a78e823
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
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
x-loc-plain-distribute:
  fingerprint: a5537b339fcf5d89
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: &1dee6fec
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/a].priority[0].pods: a-1
      endpoints[/a].priority[0].weight: 1
      endpoints[/b].priority[0].pods: a-2
      endpoints[/b].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local: &887056b0
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[/a].priority[0].pods: b-1 b-3
      endpoints[/a].priority[0].weight: 2
      endpoints[/b].priority[0].pods: b-2 b-4
      endpoints[/b].priority[0].weight: 2
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *1a78e823
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *1dee6fec
    a-2 outbound|80||b.default.svc.cluster.local: *887056b0
    a-2 outbound|80||c.default.svc.cluster.local: *1a78e823
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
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
x-loc-distribute-absent:
  fingerprint: 4565d186d5e6b5bb
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r2/c].priority[0].pods: b-3 b-7
      endpoints[r2/c].priority[0].weight: 50
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local: *284d9494
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: *284d9494
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local: *284d9494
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
x-loc-distribute-twice:
  fingerprint: b444dbdb45dd2ae5
  refused: 'configuration is invalid: locality r1/a/* overlap with previous specified ones'
x-loc-subset:
  fingerprint: 3059988d40a6c697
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
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1 b-5
      endpoints[r1/a].priority[0].weight: 2
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[3].pods: b-3
      endpoints[r2/c].priority[3].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local: *352426cd
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *5bc2dbaa
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[3].pods: b-3
      endpoints[r2/c].priority[3].weight: 1
      endpoints[r3/d].priority[2].pods: b-4
      endpoints[r3/d].priority[2].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local: *dc418cdd
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *5bc2dbaa
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[1].pods: b-4
      endpoints[r3/d].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: *60cbd1e9
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *5bc2dbaa
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80|v1|b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1 b-5
      endpoints[r1/a].priority[1].weight: 2
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[1].pods: b-3
      endpoints[r2/c].priority[1].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local: *399b0282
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
x-loc-port:
  fingerprint: 982d534bbd48fd7b
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local: &720e3930
      circuit_breakers.thresholds[0].max_connections: 2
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
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-2 outbound|80||b.default.svc.cluster.local: *720e3930
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
    a-3 to b:80 route 0: *de6e2a14
    a-3 to c:80 route 0: *a45935bf
    a-3 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-3 outbound|80||b.default.svc.cluster.local: *720e3930
    a-3 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-3 inbound 80 cluster: *31f06b60
    a-3 inbound 80 route 0: *82b9bc51
    a-4 to b:80 route 0: *de6e2a14
    a-4 to c:80 route 0: *a45935bf
    a-4 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-4 outbound|80||b.default.svc.cluster.local: *720e3930
    a-4 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-4 inbound 80 cluster: *31f06b60
    a-4 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &99f73787
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-2 inbound 80 cluster: *99f73787
    b-2 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *99f73787
    b-3 inbound 80 route 0: *82b9bc51
    b-4 inbound 80 cluster: *99f73787
    b-4 inbound 80 route 0: *82b9bc51
    b-6 inbound 80 cluster: *99f73787
    b-6 inbound 80 route 0: *82b9bc51
    b-7 inbound 80 cluster: *99f73787
    b-7 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
x-loc-priority-no-od:
  fingerprint: 0241b92dc3f0d01d
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *c236d28a
    a-1 outbound|80||b.default.svc.cluster.local: *20d09bb4
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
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
x-loc-priority-app:
  fingerprint: 3ea3756c2c888583
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: &e72ca1d3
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
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[0].pods: b-1
      endpoints[r1/a].priority[0].weight: 1
      endpoints[r1/b].priority[0].pods: b-2
      endpoints[r1/b].priority[0].weight: 1
      endpoints[r2/c].priority[1].pods: b-3
      endpoints[r2/c].priority[1].weight: 1
      endpoints[r3/d].priority[1].pods: b-4
      endpoints[r3/d].priority[1].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-1 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    a-2 to b:80 route 0: *de6e2a14
    a-2 to c:80 route 0: *a45935bf
    a-2 outbound|80||a.default.svc.cluster.local: *e72ca1d3
    a-2 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      common_lb_config.locality_weighted_lb_config: {}
      connect_timeout: 10s
      endpoints[r1/a].priority[1].pods: b-1
      endpoints[r1/a].priority[1].weight: 1
      endpoints[r1/b].priority[1].pods: b-2
      endpoints[r1/b].priority[1].weight: 1
      endpoints[r2/c].priority[0].pods: b-3
      endpoints[r2/c].priority[0].weight: 1
      endpoints[r3/d].priority[0].pods: b-4
      endpoints[r3/d].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
      outlier_detection.consecutive_5xx: 3
      outlier_detection.enforcing_consecutive_5xx: 100
      outlier_detection.enforcing_success_rate: 0
    a-2 outbound|80||c.default.svc.cluster.local: *b3ef178a
    a-2 inbound 80 cluster: *31f06b60
    a-2 inbound 80 route 0: *82b9bc51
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
