# The release sends half of the requests to v2.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: api
spec:
  hosts: [api]
  http:
    - route:
        - {destination: {host: api, subset: v1}, weight: 50}
        - {destination: {host: api, subset: v2}, weight: 50}
