"""What can be worked out from a target and its policy without running anything."""
