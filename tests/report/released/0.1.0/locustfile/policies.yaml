apiVersion: meshdrill/v1
kind: Unmodelled
resources: []
