"""Effective policy written out as Envoy's v3 config."""
