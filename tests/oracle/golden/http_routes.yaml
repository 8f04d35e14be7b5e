# Written by `make oracle`. Do not edit.
# These are the answers of Istio's config generator (https://github.com/istio/istio, Apache License 2.0),
# at the version in ../generator/go.mod. A section that repeats is written once, with an anchor.
hr-plain:
  fingerprint: 4e1626ec02951f1a
  sections:
    a-1 to b:80 route 0: &11c6efc7
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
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
hr-timeout:
  fingerprint: dba56fcd2a65bcb5
  sections:
    a-1 to b:80 route 0: &91fda5a0
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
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
hr-backend:
  fingerprint: 0886bc0c81bc9663
  sections:
    a-1 to b:80 route 0: &ea3a40d1
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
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
hr-backendonly:
  fingerprint: 56cbb65d08bfff75
  sections:
    a-1 to b:80 route 0: *ea3a40d1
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
hr-zero:
  fingerprint: 6f1284cbaead8d46
  sections:
    a-1 to b:80 route 0: *11c6efc7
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
hr-retry:
  fingerprint: f7d52006472a8b9b
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,unavailable
      route.timeout: 0s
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
hr-retry0:
  fingerprint: aece30fcfa05e553
  sections:
    a-1 to b:80 route 0: &3e6b7a82
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.timeout: 0s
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
hr-retryall:
  fingerprint: 5032aa5c20ada6f6
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 3
      route.retry_policy.per_try_timeout: 1s
      route.retry_policy.retriable_status_codes[0]: 503
      route.retry_policy.retriable_status_codes[1]: 500
      route.retry_policy.retry_back_off.base_interval: 0.1s
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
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
hr-retrybackend:
  fingerprint: ee632330f79ef77b
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 3
      route.retry_policy.per_try_timeout: 1s
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,unavailable
      route.timeout: 0s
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
hr-retry0backend:
  fingerprint: 1b73740e9eeee103
  sections:
    a-1 to b:80 route 0: *3e6b7a82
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
hr-mirror:
  fingerprint: acdecd52120df05b
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.request_mirror_policies[0].cluster: outbound|80||c.default.svc.cluster.local
      route.request_mirror_policies[0].disable_shadow_host_suffix_append: true
      route.request_mirror_policies[0].runtime_fraction.default_value: 0.1
      route.request_mirror_policies[0].trace_sampled: false
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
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
hr-mirrorfrac:
  fingerprint: ada7a3f6e4ae58fa
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.request_mirror_policies[0].cluster: outbound|80||c.default.svc.cluster.local
      route.request_mirror_policies[0].disable_shadow_host_suffix_append: true
      route.request_mirror_policies[0].runtime_fraction.default_value: 0.125
      route.request_mirror_policies[0].trace_sampled: false
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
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
hr-rewrite:
  fingerprint: b44a2ff6ac9e467a
  sections:
    a-1 to b:80 route 0:
      match.path_separated_prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.host_rewrite_literal: h
      route.prefix_rewrite: /b
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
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
hr-strip:
  fingerprint: 6db64be06d55aec6
  sections:
    a-1 to b:80 route 0:
      match.path_separated_prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.regex_rewrite.pattern.regex: ^/a(/?)(.*)
      route.regex_rewrite.substitution: /\2
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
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
hr-prepend:
  fingerprint: 3eba2b2ca70053b4
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.prefix_rewrite: /b
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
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
hr-full:
  fingerprint: 14c9eec9d4c238cd
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.regex_rewrite.pattern.regex: /.*
      route.regex_rewrite.substitution: /b
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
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
hr-headers:
  fingerprint: 13e4c44dd588346e
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      request_headers_to_add[0].append_action: OVERWRITE_IF_EXISTS_OR_ADD
      request_headers_to_add[0].header.key: a
      request_headers_to_add[0].header.value: '1'
      request_headers_to_add[1].header.key: b
      request_headers_to_add[1].header.value: '2'
      request_headers_to_remove[0]: c
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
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
hr-weights:
  fingerprint: 281966611d269d1d
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
      route.weighted_clusters.clusters[0].name: outbound|80||b.default.svc.cluster.local
      route.weighted_clusters.clusters[0].weight: 3
      route.weighted_clusters.clusters[1].name: outbound|80||c.default.svc.cluster.local
      route.weighted_clusters.clusters[1].weight: 1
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
hr-missing:
  fingerprint: 1778cb9f21b1e129
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
      route.weighted_clusters.clusters[0].name: outbound|80||b.default.svc.cluster.local
      route.weighted_clusters.clusters[0].weight: 1
      route.weighted_clusters.clusters[1].name: outbound|80||nope.default.svc.cluster.local
      route.weighted_clusters.clusters[1].weight: 1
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
hr-none:
  fingerprint: 61617f80c1686119
  sections:
    a-1 to b:80 route 0: &f347fd38
      direct_response.status: 500
      match.prefix: /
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
hr-weight0:
  fingerprint: 274d336a6a677037
  sections:
    a-1 to b:80 route 0: *f347fd38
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
hr-redirect:
  fingerprint: e028c365665f3b9c
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      redirect.response_code: FOUND
      redirect.scheme_redirect: https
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
hr-order:
  fingerprint: 10a7afc6b357c816
  sections:
    a-1 to b:80 route 0:
      match.path: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 3s
    a-1 to b:80 route 1:
      match.path_separated_prefix: /a/b
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 4s
    a-1 to b:80 route 2:
      match.headers[0].name: :method
      match.headers[0].string_match.exact: GET
      match.path_separated_prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 5s
    a-1 to b:80 route 3:
      match.headers[0].name: h
      match.headers[0].string_match.exact: v
      match.path_separated_prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 6s
    a-1 to b:80 route 4: &6ca5c047
      match.path_separated_prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 5:
      match.safe_regex.regex: /a/b.*
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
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
hr-regex-root:
  fingerprint: 0b4703316ed516e8
  sections:
    a-1 to b:80 route 0: *ea3a40d1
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
hr-two:
  fingerprint: 43e1704db22153bb
  sections:
    a-1 to b:80 route 0:
      match.path_separated_prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
    a-1 to b:80 route 1: *ea3a40d1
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
hr-port:
  fingerprint: 95d0dbf8028d69bb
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
    a-1 to b:8080 route 0: *ea3a40d1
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
    b-1 inbound 8080 route 0: &fc8a95ab
      match.prefix: /
      route.cluster: inbound|8080||
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: reset-before-request
      route.timeout: 0s
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
hr-consumer:
  fingerprint: d581b0fc5603457a
  sections:
    a-1 to b:80 route 0: *91fda5a0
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
hr-vs-older:
  fingerprint: 7b43e0965885b729
  sections:
    a-1 to b:80 route 0: *ea3a40d1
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
hr-vs-newer:
  fingerprint: 33bda364a3e4f066
  sections:
    a-1 to b:80 route 0: *ea3a40d1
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
hr-vs-older-far:
  fingerprint: 58427c79a9f5020b
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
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
hr-gateway:
  fingerprint: 7dfb3431c3a6eaee
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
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
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster:
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      connect_timeout: 10s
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
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    edge outbound|80||a.default.svc.cluster.local: *885aef1d
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
hr-gateway-hosts:
  fingerprint: 7f04e0a5cf2ed373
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
      match.path_separated_prefix: /x
      route.cluster: outbound|80||a.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.default.svc.cluster.local: *f662524c
hr-gateway-nogrant:
  fingerprint: 03feaa2be95478dd
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||c.other.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||c.other.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
    edge to x.com route 0:
      match.path_separated_prefix: /c
      route.cluster: UnknownService
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    edge to x.com route 1:
      match.prefix: /
      route.cluster: outbound|80||a.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    edge outbound|80||a.default.svc.cluster.local: *1f3d1d60
    edge outbound|80||b.default.svc.cluster.local: *9baec9a4
    edge outbound|80||c.other.svc.cluster.local: *f662524c
btp-default:
  fingerprint: ed676da491e860c5
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_interval: 10s
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 20
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 10
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &b44d8533
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_interval: 10s
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 20
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 10
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *b44d8533
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
btp-set:
  fingerprint: fb2cd9638b096994
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_interval: 2s
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 5
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 2
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &b9565a2d
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_interval: 2s
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 5
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 2
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *b9565a2d
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
btp-dr:
  fingerprint: beeebf53c0547350
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local:
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_interval: 10s
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 20
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 10
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: b-1 b-2 b-3 b-4
      endpoints[/local].priority[0].weight: 4
      lb_policy: LEAST_REQUEST
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: &c48ad561
      circuit_breakers.thresholds[0].max_connections: 2
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      circuit_breakers.thresholds[0].retry_budget.budget_interval: 10s
      circuit_breakers.thresholds[0].retry_budget.budget_percent.value: 20
      circuit_breakers.thresholds[0].retry_budget.min_retry_concurrency: 10
      connect_timeout: 10s
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *c48ad561
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
x-hr-sections:
  fingerprint: 1ce3c2bf98f9cb2b
  sections:
    a-1 to b:80 route 0: *6ca5c047
    a-1 to b:8080 route 0: *91fda5a0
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
x-hr-sectionname:
  fingerprint: 514beb189ba63f59
  sections:
    a-1 to b:80 route 0: *ea3a40d1
    a-1 to b:8080 route 0: *ea3a40d1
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
x-hr-hash:
  fingerprint: b7656f7a7a282ab8
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.hash_policy[0].header.header_name: x-u
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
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
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
x-hr-badport:
  fingerprint: 840a8b4b25679f8d
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|81||b.default.svc.cluster.local
      route.cluster_not_found_response_code: INTERNAL_SERVER_ERROR
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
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
