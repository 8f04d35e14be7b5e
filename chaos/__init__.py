"""meshdrill: chaos and load drills for Istio policy, on real Envoy."""

__version__ = "0.1.0"
