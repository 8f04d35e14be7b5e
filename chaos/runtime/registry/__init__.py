"""The service registry, which gives each sidecar its clusters, endpoints and routes."""
