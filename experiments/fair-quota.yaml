name: fair-quota
hypothesis: A noisy tenant gets no more than a busy one, and a quiet one gets all that it asks for.
about:
  incident: One tenant floods a shared service
  defence: A max-min fair quota, leased in batches
  line: "fair_quota: 60/s"
target:
  services:
    api:
      # The two pods together can serve 80/s.
      replicas: 2
      cores: 1
      latency: 25ms
      fair_quota: 60/s
duration: 7s
load:
  rate: 160/s
  timeout: 1s
  requests:
    - {name: noisy, headers: {x-tenant: noisy}, weight: 11}
    - {name: busy, headers: {x-tenant: busy}, weight: 4}
    - {name: quiet, headers: {x-tenant: quiet}, weight: 1}
expect:
  # The tenants send 110/s, 40/s and 10/s. Their max-min fair shares of 60/s are 25/s, 25/s and 10/s. 25/s is 42% of
  # 60/s.
  - {name: the quiet tenant is served, signal: availability, request: quiet, at_least: 95%}
  - {signal: served_share, service: api, tenant: noisy, during: {from: 2s}, at_least: 37%, at_most: 47%}
  - {signal: served_share, service: api, tenant: busy, during: {from: 2s}, at_least: 37%, at_most: 47%}
  # The quota applies to both pods together. At the start and at the end of the window, up to 18 requests can be
  # leased but not yet used.
  - {signal: throughput, during: {from: 2s}, at_least: 55/s, at_most: 65/s}
  # The pods lease 300 requests in batches of 3.
  - {signal: quota_leases, service: api, during: {from: 2s}, at_least: 92, at_most: 108}
control:
  set: {target.services.api.fair_quota: null}
  must_fail: [the quiet tenant is served, throughput]
