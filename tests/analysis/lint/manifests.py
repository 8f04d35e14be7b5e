"""Manifests that tests.drilling has no short form for."""

import yaml

from tests.drilling import destination_rule, virtual_service


def one_key_a_line(*manifests):
    return yaml.safe_dump_all(manifests, sort_keys=False)


def changed(manifest, metadata=None, **spec):
    merged = {key: value for key, value in (manifest["spec"] | spec).items() if value is not None}
    return manifest | {"metadata": manifest["metadata"] | (metadata or {}), "spec": merged}


def to(host, weight=None, **destination):
    return {"destination": {"host": host, **destination}} | ({"weight": weight} if weight else {})


def rules(host, *http):
    return changed(virtual_service(host), http=[{"route": [to(host)], **rule} for rule in http])


def retrying(host, attempts, on="5xx", **rule):
    return virtual_service(host, retries={"attempts": attempts, "retryOn": on}, **rule)


def subsets(host, parent=None, **policies):
    listed = [
        {"name": name, "labels": {"version": name}} | ({"trafficPolicy": policy} if policy else {})
        for name, policy in policies.items()
    ]
    return changed(destination_rule(host), trafficPolicy=parent, subsets=listed)


def locality(host, setting, **policy):
    return destination_rule(host, loadBalancer={"localityLbSetting": setting}, **policy)


def deployed(name, replicas):
    labels = {"app": name, "version": "v1"}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [{"name": name, "image": name}]}}
    workload = {"replicas": replicas, "selector": {"matchLabels": labels}, "template": template}
    service = {"selector": {"app": name}, "ports": [{"name": "http", "port": 80}]}
    return [
        {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name}, "spec": workload},
        {"apiVersion": "v1", "kind": "Service", "metadata": {"name": name}, "spec": service},
    ]
