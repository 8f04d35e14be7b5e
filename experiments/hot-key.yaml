name: hot-key
hypothesis: When everyone asks for the same item, a warm cache that merges identical calls protects the database.
about:
  incident: Everyone asks for the same item
  defence: A pre-warmed local cache that merges identical calls
  line: "cache: {ttl: 1s, key: x-item, prewarm: [hot]}"
target:
  entry: web
  services:
    web:
      replicas: 2
      calls: [{service: db, cache: {ttl: 1s, key: x-item, prewarm: [hot]}}]
    # db can serve 2 workers / 200ms = 10/s.
    db: {workers: 2, latency: 200ms}
duration: 5s
load:
  rate: 100/s
  timeout: 1s
  requests: [{headers: {x-item: hot}}]
expect:
  - {signal: availability, at_least: 100%}
  - {name: warm from the start, signal: arrivals, service: db, during: {to: 800ms}, at_most: 0}
  # Each of the 2 pods fetches the item at 1s, and then every 1.2s. That is 3 or 4 times for each pod.
  - {name: db is shielded, signal: arrivals, service: db, at_least: 6, at_most: 8}
  # A fetch takes 200ms. In that time, the pod gets about 10 more requests, which wait for the same fetch.
  - {signal: joined_calls, at_least: 40, at_most: 120}
  # Of the 500 requests, only those 8 fetches miss the cache.
  - {signal: cache_hit_rate, at_least: 98%}
control:
  set: {target.services.web.calls.0.cache: null}
  must_fail: [availability, db is shielded]
