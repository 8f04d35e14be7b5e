import hashlib
import json

import pytest

from chaos.runtime.docker.engine import engine_settings
from chaos.spec.errors import FaultError


@pytest.fixture
def config(tmp_path, monkeypatch):
    """What `docker context create desktop` leaves: one context, and no config.json."""
    folder = tmp_path / "contexts/meta" / hashlib.sha256(b"desktop").hexdigest()
    folder.mkdir(parents=True)
    context = {"Name": "desktop", "Endpoints": {"docker": {"Host": f"unix://{tmp_path}/desktop.sock"}}}
    (folder / "meta.json").write_text(json.dumps(context))
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
    for name in ("DOCKER_HOST", "DOCKER_CONTEXT"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


def test_the_context_selects_the_engine(config, monkeypatch):
    monkeypatch.setenv("DOCKER_CONTEXT", "desktop")
    assert engine_settings()["DOCKER_HOST"] == f"unix://{config}/desktop.sock"


def test_a_mistyped_context_selects_no_engine(config, monkeypatch):
    (config / "config.json").write_text('{"currentContext": "removed"}')
    with pytest.raises(FaultError, match=r'currentContext in \S+ is "removed"'):
        engine_settings()
    monkeypatch.setenv("DOCKER_CONTEXT", "desktpo")
    with pytest.raises(FaultError, match='DOCKER_CONTEXT is "desktpo"'):
        engine_settings()
