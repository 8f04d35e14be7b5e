# Written by `make oracle`. Do not edit.
# These are the answers of Istio's config generator (https://github.com/istio/istio, Apache License 2.0),
# at the version in ../generator/go.mod. A section that repeats is written once, with an anchor.
port-other-service:
  fingerprint: aa56d0f9185975b5
  sections:
    a-1 to b:80 route 0: &a45935bf
      match.prefix: /
      route.cluster: outbound|80||c.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:8080 route 0: &57c9c8ba
      match.prefix: /
      route.cluster: outbound|8080||c.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 outbound|8080||c.default.svc.cluster.local: &f662524c
      circuit_breakers.thresholds[0].max_connections: 4294967295
      circuit_breakers.thresholds[0].max_pending_requests: 4294967295
      circuit_breakers.thresholds[0].max_requests: 4294967295
      circuit_breakers.thresholds[0].max_retries: 4294967295
      common_lb_config.healthy_panic_threshold: {}
      connect_timeout: 10s
      endpoints[/local].priority[0].pods: c-1
      endpoints[/local].priority[0].weight: 1
      lb_policy: LEAST_REQUEST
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
    c-1 inbound 8080 cluster: *31f06b60
    c-1 inbound 8080 route 0: &fc8a95ab
      match.prefix: /
      route.cluster: inbound|8080||
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: reset-before-request
      route.timeout: 0s
port-other-service-reverse:
  fingerprint: 0ad12b510fea7c77
  sections:
    a-1 to b:8080 route 0: *57c9c8ba
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|8080||b.default.svc.cluster.local: *9baec9a4
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 8080 cluster: *31f06b60
    b-1 inbound 8080 route 0: *fc8a95ab
    b-3 inbound 8080 cluster: *31f06b60
    b-3 inbound 8080 route 0: *fc8a95ab
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
port-other-service-mirror:
  fingerprint: c7d0704acf8307a3
  sections:
    a-1 to b:80 route 0: &46d4b78e
      match.prefix: /
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.request_mirror_policies[0].cluster: outbound|80||c.default.svc.cluster.local
      route.request_mirror_policies[0].disable_shadow_host_suffix_append: true
      route.request_mirror_policies[0].runtime_fraction.default_value: 1.0
      route.request_mirror_policies[0].trace_sampled: false
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:8080 route 0: *57c9c8ba
    a-1 outbound|8080||c.default.svc.cluster.local: *f662524c
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 8080 cluster: *31f06b60
    c-1 inbound 8080 route 0: *fc8a95ab
port-two:
  fingerprint: db1779e15c2ffcff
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
port-two-stated:
  fingerprint: f32c18d861c7df3a
  sections:
    a-1 to b:80 route 0: &75aa046a
      match.prefix: /
      route.cluster: outbound|8080||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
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
port-two-match:
  fingerprint: 366fbd22523ee779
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
vs-two:
  fingerprint: 938b8c452fdc6f2b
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
vs-tie:
  fingerprint: d3c04434930b68fb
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
vs-two-first-other-caller:
  fingerprint: e67cf0c0e2326f8e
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
vs-wild:
  fingerprint: db4d1581d15e0c2c
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:80 route 0: *76203a7d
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
vs-wild-exact:
  fingerprint: aee958ba3e9e5599
  sections:
    a-1 to b:80 route 0: *9ab36588
    a-1 to c:80 route 0: *76203a7d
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
vs-wild-two:
  fingerprint: 0f4ebfe4befd40ea
  sections:
    a-1 to b:80 route 0: *9ab36588
    a-1 to c:80 route 0: *9ab36588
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
vs-wild-exact-other-caller:
  fingerprint: 91b373be0368fb48
  sections:
    a-1 to b:80 route 0: *de6e2a14
    a-1 to c:80 route 0: *76203a7d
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
vs-private:
  fingerprint: 39675c46ae715afd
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
vs-named-export:
  fingerprint: 084372824d3ce7b6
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
vs-caller-ns:
  fingerprint: 3e793902d266fcad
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
vs-third-ns:
  fingerprint: 98adeeda47409779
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
vs-halfname:
  fingerprint: f9a823b9d848b67a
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
vs-halfname-svc:
  fingerprint: 9455c9c4bdad1e02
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
vs-upper:
  fingerprint: 0ba41ffdd241d274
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
vs-star:
  fingerprint: d986bc1a323b9bab
  refused: 'configuration is invalid: wildcard host * is not allowed for virtual services bound to the mesh gateway'
vs-tcp-only:
  fingerprint: 70f436e763ccb0d0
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
delegate-mesh:
  fingerprint: cb1b262143d94cd3
  sections:
    a-1 to b:80 route 0:
      match.prefix: /a/b
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 4
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 3s
    a-1 to b:80 route 1:
      match.prefix: /a
      route.cluster: outbound|80||b.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 4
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
delegate-missing:
  fingerprint: f5dc43a2b1a3aef2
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
delegate-mirrors:
  fingerprint: 2adca724980b583a
  sections:
    a-1 to b:80 route 0: *46d4b78e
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
delegate-regex:
  fingerprint: 7de8f67e799e804b
  sections:
    a-1 to b:80 route 0:
      match.headers[0].name: a
      match.headers[0].string_match.exact: b
      match.safe_regex.regex: /a.*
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
x-wild-shadowed:
  fingerprint: b696539f5b643b6d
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
x-vs-other-port-listener:
  fingerprint: f7a6a8eb28dc0354
  sections:
    a-1 to b:9080 route 0:
      match.prefix: /
      route.cluster: outbound|9080||c.default.svc.cluster.local
      route.retry_policy.host_selection_retry_max_attempts: 5
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_host_predicate[0].name: envoy.retry_host_predicates.previous_hosts
      route.retry_policy.retry_host_predicate[0].typed_config: {}
      route.retry_policy.retry_on: cancelled,connect-failure,refused-stream,retriable-status-codes,unavailable
      route.timeout: 0s
    a-1 to c:80 route 0: *a45935bf
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||c.default.svc.cluster.local: *f662524c
    a-1 outbound|9080||b.default.svc.cluster.local: *9baec9a4
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 9080 cluster: *31f06b60
    b-1 inbound 9080 route 0: &2755bdfa
      match.prefix: /
      route.cluster: inbound|9080||
      route.retry_policy.num_retries: 2
      route.retry_policy.retry_on: reset-before-request
      route.timeout: 0s
    b-3 inbound 9080 cluster: *31f06b60
    b-3 inbound 9080 route 0: *2755bdfa
    c-1 inbound 80 cluster: *31f06b60
    c-1 inbound 80 route 0: *82b9bc51
x-vs-two-hosts:
  fingerprint: 9578ea70cd409ee3
  sections:
    a-1 to b:80 route 0: *76203a7d
    a-1 to c:8080 route 0: *6171dfd8
    a-1 outbound|8080||c.default.svc.cluster.local: *f662524c
    a-1 outbound|80||a.default.svc.cluster.local: *1f3d1d60
    a-1 outbound|80||b.default.svc.cluster.local: *9baec9a4
    a-1 inbound 80 cluster: *31f06b60
    a-1 inbound 80 route 0: *82b9bc51
    b-1 inbound 80 cluster: *31f06b60
    b-1 inbound 80 route 0: *82b9bc51
    b-3 inbound 80 cluster: *31f06b60
    b-3 inbound 80 route 0: *82b9bc51
    c-1 inbound 8080 cluster: *31f06b60
    c-1 inbound 8080 route 0: *fc8a95ab
