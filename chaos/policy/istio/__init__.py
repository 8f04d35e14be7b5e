"""Istio's resources as typed models, which refuse what Istio refuses."""
