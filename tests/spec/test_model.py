"""A model inside another is built on first use, so these tests each need a fresh process."""

import json
import pickle
import subprocess
import sys

import pytest

from chaos.spec.target import Target

pytestmark = pytest.mark.slow

WRITTEN = {
    "services": {"api": {"hedge": {"after": "50ms"}, "calls": [{"service": "api", "cache": {"ttl": "1s"}}]}},
    "load": {"stages": [{"duration": "1s", "rate": "5/s"}]},
}


def printed_by(code, given=b""):
    ran = subprocess.run([sys.executable, "-c", code], input=given, capture_output=True, check=False)
    assert ran.stderr == b""
    return json.loads(ran.stdout)


def test_only_the_models_that_a_file_has_are_built():
    code = """
import json
from chaos.spec.sidecar import Hedge, TokenBucket
from chaos.spec.target import Target
Target.model_validate({"services": {"api": {"hedge": "50ms"}}})
print(json.dumps([Hedge.__pydantic_complete__, TokenBucket.__pydantic_complete__]))
"""
    assert printed_by(code) == [True, False]


def test_a_model_from_another_process_is_written_out_as_it_was_read():
    code = "import json, pickle, sys; print(json.dumps(pickle.load(sys.stdin.buffer).as_written()))"
    assert printed_by(code, pickle.dumps(Target.model_validate(WRITTEN))) == WRITTEN
