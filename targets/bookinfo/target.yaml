name: bookinfo
description: >-
  The shape of Istio's sample application: productpage calls details and reviews, and reviews v2 and v3
  call ratings. It has no policy of its own. Give it the sample's manifests as they are.
entry: productpage
services:
  productpage:
    port: 9080
    versions: {v1: 1}
    latency: 5ms
    calls:
      - {service: details, path: /details/0, optional: true}
      # productpage makes two tries of 3s each, whatever the mesh allows. So a delay of 7s at ratings times out here.
      - {service: reviews, path: /reviews/0, optional: true, timeout: 3s, retries: 1}
  details:
    port: 9080
    versions: {v1: 1}
    latency: 2ms
  reviews:
    port: 9080
    latency: 5ms
    versions:
      v1: 1
      # If ratings fails, the reviews are shown without stars.
      v2:
        calls: [{service: ratings, path: /ratings/0, optional: true, timeout: 10s}]
      v3:
        calls: [{service: ratings, path: /ratings/0, optional: true, timeout: 2.5s}]
  ratings:
    port: 9080
    versions: {v1: 1}
    latency: 2ms
load:
  rate: 50/s
  # This is long enough to get the page that productpage returns after both tries at reviews have timed out.
  timeout: 10s
  requests: [{name: page, path: /productpage}]
slo: {availability: 99.9%, latency: 1s, window: 30d}
