"""From a team's own manifests to a target and its first experiments."""
