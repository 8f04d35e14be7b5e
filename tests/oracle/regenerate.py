"""Asks Istio's generator about the cases, and writes the golden files again. `make oracle` builds and runs it."""

import argparse
import json
import os
import subprocess
from pathlib import Path
from typing import TextIO

from tests.oracle.cases import Case, case_groups
from tests.oracle.golden_files import write_golden
from tests.oracle.question import fingerprint, question
from tests.oracle.sections import ProxyConfig, sections_of

ENVIRONMENT = {
    # Otherwise Istio asks the cloud providers' metadata servers where it runs.
    "CLOUD_PLATFORM": "none",
    # For XBackendTrafficPolicy.
    "PILOT_ENABLE_ALPHA_GATEWAY_API": "true",
}
# How long Istio's controllers get to convert Gateway API resources, which they do in the background.
SETTLE_MS = 150


def main() -> None:
    groups = case_groups()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("generator", type=Path, help="the program that is built from generator/")
    parser.add_argument("--only", nargs="+", choices=groups, default=list(groups), help="the files to write")
    arguments = parser.parse_args()
    program = arguments.generator.absolute()
    log_path = program.with_suffix(".log")
    print(f"Istio's log is in {log_path}.", flush=True)
    with log_path.open("w") as log, _start(program, log) as generator:
        for group in arguments.only:
            write_golden(
                group, {case.name: golden_entry(case, _ask(generator, case)) for case in groups[group]}
            )
            print(f"Wrote the {len(groups[group])} answers of {group}.", flush=True)


def _start(program: Path, log: TextIO) -> subprocess.Popen:
    environment = os.environ | ENVIRONMENT
    return subprocess.Popen(
        [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, env=environment, text=True
    )


def _ask(generator: subprocess.Popen, case: Case) -> dict:
    print(json.dumps(question(case) | {"SettleMs": SETTLE_MS}), file=generator.stdin, flush=True)
    line = generator.stdout.readline()
    answer = json.loads(line) if line else {"error": "it exited"}
    if "error" in answer:
        raise SystemExit(f"Istio's generator failed on the case {case.name}: {answer['error']}")
    return answer


def golden_entry(case: Case, answer: dict) -> dict:
    entry = {"fingerprint": fingerprint(case)}
    if "invalid" in answer:
        return entry | {"refused": " ".join(answer["invalid"].split())}
    proxies = {name: _proxy_config(resources) for name, resources in answer["proxies"].items()}
    return entry | {"sections": sections_of(case, proxies)}


def _proxy_config(resources: dict[str, list[dict]]) -> ProxyConfig:
    proxy = ProxyConfig(endpoints={each["cluster_name"]: each for each in resources.get("endpoints", [])})
    for table in resources.get("routes", []):
        # A sidecar's table is named "80", and a gateway's "http.80".
        proxy.route_tables[int(table["name"].removeprefix("http."))] = table
    for cluster in resources["clusters"]:
        if cluster["name"].startswith("inbound|"):
            proxy.inbound_clusters[int(cluster["name"].split("|")[1])] = cluster
        else:
            proxy.clusters[cluster["name"]] = cluster
    for listener in resources.get("listeners", []):
        for chain in listener.get("filter_chains", []):
            config = chain["filters"][-1]["typed_config"]
            port = chain.get("filter_chain_match", {}).get("destination_port")
            if listener["name"] == "virtualInbound" and "route_config" in config:
                proxy.inbound_routes.setdefault(port, config["route_config"]["virtual_hosts"][0]["routes"])
            elif "cluster" in config:
                proxy.tcp_proxies.setdefault(config["cluster"], config)
    return proxy


if __name__ == "__main__":
    main()
