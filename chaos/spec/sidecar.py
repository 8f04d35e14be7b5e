"""The defences of a service that are stock Envoy features, and that Istio's resources cannot express."""

from chaos.spec.model import Model


class SidecarDefences(Model):
    pass
