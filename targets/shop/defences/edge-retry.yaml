# Front proxies often do this: if a pod has not answered within a second, they send the request to the next pod.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: frontend
spec:
  hosts: [frontend]
  http:
    - route:
        - destination: {host: frontend}
      retries:
        attempts: 1
        perTryTimeout: 1s
        retryOn: 5xx
