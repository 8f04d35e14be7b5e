# Keep nearly all calls in the caller's own datacenter. The few calls to the other one keep those connections open.
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: keep-local
spec:
  host: "*.default.svc.cluster.local"
  trafficPolicy:
    loadBalancer:
      localityLbSetting:
        distribute:
          - {from: dc-a, to: {dc-a: 98, dc-b: 2}}
          - {from: dc-b, to: {dc-a: 2, dc-b: 98}}
