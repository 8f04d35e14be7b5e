"""Reads Istio and Gateway API resources, and works out the policy that they give each caller."""
