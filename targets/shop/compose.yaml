# Made by `meshdrill compose`. Change the target and make it again, rather than editing this.
# `docker compose up` serves the edge at http://127.0.0.1:8080, or on the port in MESHDRILL_PORT.
services:
  registry:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, registry]
    ports: ['127.0.0.1::15010']
    build:
      context: ${MESHDRILL_SOURCE:-../..}
      dockerfile: targets/Dockerfile
      args: {BASE_IMAGE: '${MESHDRILL_BASE_IMAGE:-python:3.12-slim}'}
    configs:
    - {source: mesh, target: /mesh.yaml}
  edge:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, sidecar, edge]
    logging:
      driver: json-file
      options: {max-size: 50m, max-file: '2'}
    ports: ['127.0.0.1:${MESHDRILL_PORT-8080}:15001', '127.0.0.1::15000']
  frontend-1:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [sleep, infinity]
    ports: ['127.0.0.1::15000', '127.0.0.1::15003']
  frontend-1-sidecar:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, sidecar, frontend-1]
    logging:
      driver: json-file
      options: {max-size: 50m, max-file: '2'}
    network_mode: service:frontend-1
  frontend-1-application:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, application, frontend-1]
    network_mode: service:frontend-1
  frontend-2:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [sleep, infinity]
    ports: ['127.0.0.1::15000', '127.0.0.1::15003']
  frontend-2-sidecar:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, sidecar, frontend-2]
    logging:
      driver: json-file
      options: {max-size: 50m, max-file: '2'}
    network_mode: service:frontend-2
  frontend-2-application:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, application, frontend-2]
    network_mode: service:frontend-2
  catalog-1:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [sleep, infinity]
    ports: ['127.0.0.1::15000', '127.0.0.1::15003']
  catalog-1-sidecar:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, sidecar, catalog-1]
    logging:
      driver: json-file
      options: {max-size: 50m, max-file: '2'}
    network_mode: service:catalog-1
  catalog-1-application:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, application, catalog-1]
    network_mode: service:catalog-1
  catalog-2:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [sleep, infinity]
    ports: ['127.0.0.1::15000', '127.0.0.1::15003']
  catalog-2-sidecar:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, sidecar, catalog-2]
    logging:
      driver: json-file
      options: {max-size: 50m, max-file: '2'}
    network_mode: service:catalog-2
  catalog-2-application:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, application, catalog-2]
    network_mode: service:catalog-2
  catalog-3:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [sleep, infinity]
    ports: ['127.0.0.1::15000', '127.0.0.1::15003']
  catalog-3-sidecar:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, sidecar, catalog-3]
    logging:
      driver: json-file
      options: {max-size: 50m, max-file: '2'}
    network_mode: service:catalog-3
  catalog-3-application:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, application, catalog-3]
    network_mode: service:catalog-3
  catalog-4:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [sleep, infinity]
    ports: ['127.0.0.1::15000', '127.0.0.1::15003']
  catalog-4-sidecar:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, sidecar, catalog-4]
    logging:
      driver: json-file
      options: {max-size: 50m, max-file: '2'}
    network_mode: service:catalog-4
  catalog-4-application:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, application, catalog-4]
    network_mode: service:catalog-4
  checkout-1:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [sleep, infinity]
    ports: ['127.0.0.1::15000', '127.0.0.1::15003']
  checkout-1-sidecar:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, sidecar, checkout-1]
    logging:
      driver: json-file
      options: {max-size: 50m, max-file: '2'}
    network_mode: service:checkout-1
  checkout-1-application:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, application, checkout-1]
    network_mode: service:checkout-1
  checkout-2:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [sleep, infinity]
    ports: ['127.0.0.1::15000', '127.0.0.1::15003']
  checkout-2-sidecar:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, sidecar, checkout-2]
    logging:
      driver: json-file
      options: {max-size: 50m, max-file: '2'}
    network_mode: service:checkout-2
  checkout-2-application:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, application, checkout-2]
    network_mode: service:checkout-2
  inventory-1:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [sleep, infinity]
    ports: ['127.0.0.1::15000', '127.0.0.1::15003']
  inventory-1-sidecar:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, sidecar, inventory-1]
    logging:
      driver: json-file
      options: {max-size: 50m, max-file: '2'}
    network_mode: service:inventory-1
  inventory-1-application:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, application, inventory-1]
    network_mode: service:inventory-1
  inventory-2:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [sleep, infinity]
    ports: ['127.0.0.1::15000', '127.0.0.1::15003']
  inventory-2-sidecar:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, sidecar, inventory-2]
    logging:
      driver: json-file
      options: {max-size: 50m, max-file: '2'}
    network_mode: service:inventory-2
  inventory-2-application:
    image: ${MESHDRILL_IMAGE:-meshdrill:local}
    pull_policy: never
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
    user: 65534:65534
    stop_signal: SIGKILL
    command: [python3, -m, chaos.runtime.docker.boot, application, inventory-2]
    network_mode: service:inventory-2
networks:
  default:
    labels: {meshdrill.run: '${MESHDRILL_RUN:-}'}
configs:
  mesh:
    content: |
      target:
        name: shop
        zones: [dc-a/a, dc-b/b]
        entry: frontend
        services:
          frontend:
            workers: 32
            latency: 2ms
            calls:
            - {service: catalog}
            replicas: 2
            routes:
              /checkout:
                calls:
                - {service: checkout, method: POST}
              /search: {latency: 200ms}
              /account:
                latency: 200ms
                calls: []
          catalog:
            workers: 32
            latency: 5ms
            calls:
            - {service: inventory}
            replicas: 4
            port: 8080
          checkout:
            workers: 8
            latency: 10ms
            calls:
            - {service: inventory, path: /reserve, method: POST}
            replicas: 2
            port: 8080
          inventory: {latency: 2ms, replicas: 2, port: 8080}
      host: null
      seed: 1
      links: []
      policies: |
        apiVersion: networking.istio.io/v1
        kind: VirtualService
        metadata: {name: frontend, namespace: default}
        spec:
          hosts: [frontend]
          http:
          - route:
            - destination: {host: frontend}
            timeout: 3s
            retries: {attempts: 2, retryOn: 'connect-failure,refused-stream,reset-before-request'}
        ---
        apiVersion: networking.istio.io/v1
        kind: DestinationRule
        metadata: {name: frontend, namespace: default}
        spec:
          host: frontend
          trafficPolicy:
            connectionPool:
              http: {http2MaxRequests: 256}
            outlierDetection: {consecutive5xxErrors: 5, interval: 1s, baseEjectionTime: 5s,
              maxEjectionPercent: 50}
        ---
        apiVersion: networking.istio.io/v1
        kind: VirtualService
        metadata: {name: catalog, namespace: default}
        spec:
          hosts: [catalog]
          http:
          - route:
            - destination: {host: catalog}
            timeout: 1s
            retries: {attempts: 2, perTryTimeout: 250ms, retryOn: 5xx, retryRemoteLocalities: true}
        ---
        apiVersion: networking.istio.io/v1
        kind: DestinationRule
        metadata: {name: catalog, namespace: default}
        spec:
          host: catalog
          trafficPolicy:
            connectionPool:
              http: {http2MaxRequests: 64}
            retryBudget: {percent: 20, minRetryConcurrency: 20}
            outlierDetection: {consecutive5xxErrors: 5, interval: 1s, baseEjectionTime: 5s,
              maxEjectionPercent: 50}
        ---
        apiVersion: networking.istio.io/v1
        kind: VirtualService
        metadata: {name: checkout, namespace: default}
        spec:
          hosts: [checkout]
          http:
          - route:
            - destination: {host: checkout}
            timeout: 1s
            retries: {attempts: 2, retryOn: 'connect-failure,refused-stream,reset-before-request',
              retryRemoteLocalities: true}
        ---
        apiVersion: networking.istio.io/v1
        kind: DestinationRule
        metadata: {name: checkout, namespace: default}
        spec:
          host: checkout
          trafficPolicy:
            connectionPool:
              http: {http2MaxRequests: 16}
            outlierDetection: {consecutive5xxErrors: 5, interval: 1s, baseEjectionTime: 5s,
              maxEjectionPercent: 50}
        ---
        apiVersion: networking.istio.io/v1
        kind: VirtualService
        metadata: {name: inventory, namespace: default}
        spec:
          hosts: [inventory]
          http:
          - name: reads
            match:
            - method: {exact: GET}
            route:
            - destination: {host: inventory}
            timeout: 200ms
            retries: {attempts: 1, perTryTimeout: 80ms, retryOn: 5xx}
          - name: writes
            route:
            - destination: {host: inventory}
            timeout: 500ms
            retries: {attempts: 2, retryOn: 'connect-failure,refused-stream,reset-before-request',
              retryRemoteLocalities: true}
        ---
        apiVersion: networking.istio.io/v1
        kind: DestinationRule
        metadata: {name: inventory, namespace: default}
        spec:
          host: inventory
          trafficPolicy:
            connectionPool:
              http: {http2MaxRequests: 64}
            outlierDetection: {consecutive5xxErrors: 5, interval: 1s, baseEjectionTime: 5s,
              maxEjectionPercent: 50}
