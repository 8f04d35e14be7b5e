# Written by `make oracle`. Do not edit.
# These are the answers of Istio's config generator (https://github.com/istio/istio, Apache License 2.0),
# at the version in ../generator/go.mod. A section that repeats is written once, with an anchor.
match-prefix:
  fingerprint: d86e955af41c1f1b
  sections:
    a-1 to b:80 route 0:
      match.prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 1: &9ab36588
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 2s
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
match-regex:
  fingerprint: 1e66a7e3707325e7
  sections:
    a-1 to b:80 route 0:
      match.case_sensitive: false
      match.safe_regex.regex: /a.*
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 1: *9ab36588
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
match-all:
  fingerprint: 470d6f41829469e8
  sections:
    a-1 to b:80 route 0:
      match.safe_regex.regex: .*
      route.cluster: outbound|80||b.default.svc.cluster.local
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
match-slash:
  fingerprint: c955754463365f52
  sections:
    a-1 to b:80 route 0: &76203a7d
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
match-empty:
  fingerprint: 3841b5bf36ef4cc8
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
match-named:
  fingerprint: d5814d23ce3f81fc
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
match-two:
  fingerprint: 95775510a99ac1bf
  sections:
    a-1 to b:80 route 0:
      match.path: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 1:
      match.headers[0].name: :method
      match.headers[0].string_match.exact: POST
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 2: *9ab36588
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
match-headers:
  fingerprint: b7b37576db2fb4c1
  sections:
    a-1 to b:80 route 0:
      match.headers[0].name: a
      match.headers[0].string_match.prefix: x
      match.headers[1].name: m
      match.headers[1].string_match.safe_regex.regex: a|b
      match.headers[2].name: p
      match.headers[2].present_match: true
      match.headers[3].name: z
      match.headers[3].string_match.exact: '1'
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 1: *9ab36588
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
match-star:
  fingerprint: 1e41a28d55f8f216
  refused: 'configuration is invalid: "headers": error parsing regexp: missing argument to repetition operator: `*`; Istio uses RE2 style regex-based match (https://github.com/google/re2/wiki/Syntax)'
match-emptyexact:
  fingerprint: 0fba38da98b50b3b
  sections:
    a-1 to b:80 route 0:
      match.headers[0].name: a
      match.headers[0].string_match.exact: ''
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 1: *9ab36588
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
match-emptyprefix:
  fingerprint: 458a1c04b30f1bc9
  refused: 'configuration is invalid: "headers": prefix string match should not be empty'
match-upper:
  fingerprint: 3b02503c9315e7e0
  sections:
    a-1 to b:80 route 0:
      match.headers[0].name: X-User
      match.headers[0].string_match.exact: a
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 1: *9ab36588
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
match-without:
  fingerprint: 586805b48d9a3294
  sections:
    a-1 to b:80 route 0:
      match.headers[0].invert_match: true
      match.headers[0].name: a
      match.headers[0].string_match.exact: x
      match.headers[0].treat_missing_header_as_empty: true
      match.headers[1].invert_match: true
      match.headers[1].name: b
      match.headers[1].present_match: true
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 1: *9ab36588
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
match-query:
  fingerprint: 8e12a2e5663b66d9
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      match.query_parameters[0].name: a
      match.query_parameters[0].string_match.exact: x
      match.query_parameters[1].name: b
      match.query_parameters[1].string_match.safe_regex.regex: y+
      match.query_parameters[2].name: c
      match.query_parameters[2].string_match.prefix: z
      match.query_parameters[3].name: d
      match.query_parameters[3].present_match: true
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 1: *9ab36588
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
match-queryempty:
  fingerprint: 962540954176b537
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      match.query_parameters[0].name: a
      match.query_parameters[0].string_match.exact: ''
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 1: *9ab36588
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
match-port:
  fingerprint: b867ac3a69200b0c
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
match-otherport:
  fingerprint: a928da6c6e15073d
  sections:
    a-1 to b:80 route 0: *9ab36588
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
match-source:
  fingerprint: a1a6eb797b94aa59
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
match-othersource:
  fingerprint: 3c22e6590230ba97
  sections:
    a-1 to b:80 route 0: *9ab36588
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
match-sourcens:
  fingerprint: c2959ab727b45d17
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
match-meshgw:
  fingerprint: 3e50341e2a742a6b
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
match-authority:
  fingerprint: 0274befacd27baa1
  sections:
    a-1 to b:80 route 0:
      match.headers[0].name: :authority
      match.headers[0].string_match.prefix: b
      match.headers[1].name: :scheme
      match.headers[1].string_match.exact: http
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 1s
    a-1 to b:80 route 1: *9ab36588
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
match-canonical:
  fingerprint: 0f7317d791a41dbd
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
match-nofallback:
  fingerprint: dd3eceaee3efb943
  sections:
    a-1 to b:80 route 0:
      match.prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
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
match-nocaller:
  fingerprint: 15b6e186fc6a4837
  sections:
    a-1 to b:80 route 0:
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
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
x-canonical-source:
  fingerprint: cad4c4273e070a21
  sections:
    a-1 to b:80 route 0: *9ab36588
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
