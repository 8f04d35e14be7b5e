"""Istio resources, the effective policy that they give each caller, and its Envoy config."""
