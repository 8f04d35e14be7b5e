"""The Envoy binary, and the configuration that meshdrill gives it."""
