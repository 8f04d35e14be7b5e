"""Small resources, and `init` run on them in this process."""

from dataclasses import dataclass
from pathlib import Path

from click.testing import CliRunner

from chaos.cli import main
from chaos.init.discovery import infer_model
from chaos.plan.planner import plan_drills
from chaos.policy.read.manifests import policies_from
from chaos.spec import yaml12
from chaos.spec.document import Document, read_document
from chaos.spec.target import Target


def resource(version, kind, name, spec, namespace=None):
    metadata = {"name": name} | ({"namespace": namespace} if namespace else {})
    return {"apiVersion": version, "kind": kind, "metadata": metadata, "spec": spec}


def istio(kind, name, namespace=None, **spec):
    return resource("networking.istio.io/v1", kind, name, spec, namespace)


def to(host, subset=None, port=None, **rule):
    destination = {"host": host, "subset": subset, "port": port and {"number": port}}
    return {"route": [{"destination": {key: each for key, each in destination.items() if each}}], **rule}


def service(name, *ports, namespace=None, app=None):
    spec = {"selector": {"app": app or name}, "ports": list(ports) or [{"name": "http", "port": 80}]}
    return resource("v1", "Service", name, spec, namespace)


def workload(name, replicas=1, *, kind="Deployment", env=None, namespace=None, **labels):
    container = {"env": [{"name": key, "value": each} for key, each in (env or {}).items()]}
    template = {"metadata": {"labels": {"app": name, **labels}}, "spec": {"containers": [container]}}
    return resource("apps/v1", kind, name, {"replicas": replicas, "template": template}, namespace)


def app(name, replicas=1, namespace=None, **env):
    return [service(name, namespace=namespace), workload(name, replicas, env=env, namespace=namespace)]


def as_yaml(resources):
    return "---\n".join(map(yaml12.dump, resources))


@dataclass
class InitResult:
    code: int
    output: str
    out: Path

    @property
    def document(self):
        assert self.code == 0, self.output
        return read_document(self.out / "target.yaml")

    @property
    def target(self):
        return self.document.validate(Target)

    @property
    def plans(self):
        assert self.code == 0, self.output
        return {each.plan.manifest.name: each.plan for each in plan_drills([str(self.out / "experiments")])}

    @property
    def calls(self):
        target = self.target
        return {(name, callee) for name in target.services for callee in target.callees(name)}

    def is_guessed(self, *keys):
        document = self.document
        return document.where(*keys) in dict(document.guesses)


def init(out, *arguments, stdin=None):
    words = ["init", *map(str, arguments), "--out", str(out)]
    ran = CliRunner().invoke(main, words, input=stdin, catch_exceptions=False)
    return InitResult(ran.exit_code, ran.output, out)


def init_on(folder, resources, *options):
    (folder / "mesh.yaml").write_text(as_yaml(resources))
    return init(folder / "drills", folder / "mesh.yaml", *options)


def inferred(resources):
    documents = [Document(each, "mesh.yaml") for each in resources]
    return infer_model(documents, policies_from(documents, "default"), "default")
