"""The defaults that the Kubernetes API server gives Gateway API resources. Istio relies on them."""


def fill_in_defaults(manifest: dict) -> None:
    fill_in = {"Gateway": _gateway, "HTTPRoute": _http_route, "XBackendTrafficPolicy": _traffic_policy}
    fill_in[manifest["kind"]](manifest["spec"])


def _gateway(spec: dict) -> None:
    for listener in spec["listeners"]:
        listener.setdefault("allowedRoutes", {"namespaces": {"from": "Same"}})


def _http_route(spec: dict) -> None:
    for parent in spec["parentRefs"]:
        parent.setdefault("group", "gateway.networking.k8s.io")
        parent.setdefault("kind", "Gateway")
    for rule in spec["rules"]:
        for match in rule.setdefault("matches", [{}]):
            match["path"] = {"type": "PathPrefix", "value": "/"} | match.get("path", {})
            for condition in match.get("headers", []) + match.get("queryParams", []):
                condition.setdefault("type", "Exact")
        for backend in rule.get("backendRefs", []):
            _backend(backend)
            backend.setdefault("weight", 1)
        for each in rule.get("filters", []):
            if "requestRedirect" in each:
                each["requestRedirect"].setdefault("statusCode", 302)
            if "requestMirror" in each:
                _backend(each["requestMirror"]["backendRef"])


def _backend(reference: dict) -> None:
    reference.setdefault("group", "")
    reference.setdefault("kind", "Service")


def _traffic_policy(spec: dict) -> None:
    constraint = spec["retryConstraint"]
    constraint["budget"] = {"percent": 20, "interval": "10s"} | constraint.get("budget", {})
    constraint.setdefault("minRetryRate", {"count": 10, "interval": "1s"})
