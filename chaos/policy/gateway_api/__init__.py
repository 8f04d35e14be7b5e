"""The Kubernetes Gateway API, read as Istio reads it: into VirtualServices and DestinationRules."""
