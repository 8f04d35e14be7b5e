"""Drills with a marker in every place that may hold a secret."""

import base64
import re

from chaos.spec import yaml12
from tests.drilling import virtual_service

MARK = "ZQXJ"


def leaks(*places):
    """The files, below these folders, and the texts that hold a marker in either case."""
    found = [text for text in places if isinstance(text, str) and MARK in text.upper()]
    for folder in (each for each in places if not isinstance(each, str)):
        for path in filter(lambda each: each.is_file(), folder.rglob("*")):
            content = path.read_bytes()
            # A page's compressed script holds any four letters, but never with a dash after them.
            if re.search(rb"(?i)zqxj-", content) or base64.b64encode(f"{MARK}-b".encode()) in content:
                found.append(str(path.relative_to(folder)))
    return found


def secret(name):
    return f"{MARK}-{name}"


def answering(status, **match):
    return {"match": [match], "directResponse": {"status": status, "body": {"string": secret("answer")}}}


def http_route(service):
    edits = {"set": [{"name": "x-key", "value": secret("filter")}]}
    rule = {
        "matches": [
            {
                "headers": [{"name": "x-gate", "type": "RegularExpression", "value": secret("gate.*")}],
                "queryParams": [{"name": "sig", "value": secret("sig")}],
            }
        ],
        "filters": [{"type": "RequestHeaderModifier", "requestHeaderModifier": edits}],
        "backendRefs": [{"name": service, "port": 80}],
    }
    return {
        "apiVersion": "gateway.networking.k8s.io/v1",
        "kind": "HTTPRoute",
        "metadata": {"name": service},
        "spec": {
            "parentRefs": [{"group": "", "kind": "Service", "name": service}],
            "rules": [rule, {"backendRefs": [{"name": service, "port": 80}]}],
        },
    }


def policies():
    """web answers 201, 202, 203 or 206 by itself to a request that has the right secret."""
    web = virtual_service("web", headers={"response": {"add": {"set-cookie": secret("cookie")}}})
    web["metadata"]["annotations"] = {"note": secret("annotation")}
    web["spec"]["http"][:0] = [
        answering(201, headers={"x-key": {"exact": secret("exact")}}),
        answering(202, headers={"authorization": {"prefix": f"Bearer {secret('pre')}"}}),
        answering(203, headers={"cookie": {"regex": f".*id={secret('[0-9]+')}"}}),
        answering(206, queryParams={"token": {"exact": secret("query")}}),
        {
            "match": [{"uri": {"prefix": "/bytes"}}],
            "directResponse": {
                "status": 200,
                "body": {"bytes": base64.b64encode(secret("bytes").encode()).decode()},
            },
        },
        {"match": [{"uri": {"prefix": "/old"}}], "redirect": {"uri": f"/new?key={secret('redirect')}"}},
    ]
    outside = virtual_service(
        "pay.example.com", headers={"request": {"set": {"authorization": secret("outside")}}}
    )
    return [web, outside, http_route("api")]


def requests():
    return [
        {"headers": {"X-Key": secret("exact")}, "status": 201},
        {"headers": {"Authorization": f"Bearer {secret('prefix')}"}, "status": 202},
        {"headers": {"Cookie": f"a=b; id={secret('12')}"}, "status": 203},
        {"path": f"/?token={secret('query')}", "status": 206},
        {
            "path": f"/?token={secret('other')}",
            "headers": {"x-key": secret("exactly"), "x-tenant": "acme"},
            "status": 200,
        },
        {"method": "POST", "body": f"user=me&password={secret('body')}", "status": 200},
    ]


def services(**api):
    call = {"service": "api", "path": f"/a?sig={secret('sig')}", "headers": {"x-gate": secret("gate1")}}
    return {"web": {"calls": [call]}, "api": api}


def own_api():
    """It starts only with the real values, and logs them."""
    script = f'echo "$KEY"; test "$KEY" = {secret("env")} && exec $MESHDRILL_PYTHON -m http.server $PORT --bind $HOST'
    return {"command": script, "env": {"KEY": secret("env")}, "ready": f"/?key={secret('ready')}"}


def applied():
    return yaml12.dump(virtual_service("other", headers={"request": {"set": {"x-key": secret("applied")}}}))
