"""All that is particular to Envoy: its binary, its configuration, its logs and the names of its stats."""
