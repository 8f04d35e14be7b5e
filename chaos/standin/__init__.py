"""The stand-in application of a pod. It runs in a process of its own."""
