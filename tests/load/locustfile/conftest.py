from textwrap import dedent

import pytest


@pytest.fixture
def locustfile(child, tmp_path_factory):
    """Makes the process for a file of this text, which follows one line of imports."""

    def make(text, port, duration, *, job=None, beside=None, users=1, **keywords):
        folder = tmp_path_factory.mktemp("locustfile")
        imports = "import gevent, os, random, sys, time; from locust import *; from locust.exception import *"
        for name, content in {"mine.py": imports + dedent(text), **(beside or {})}.items():
            (folder / name).write_text(content)
        job = {"names_file": str(folder / "names"), "report_file": str(folder / "report"), **(job or {})}
        return child(port, duration, job=job, locustfile=str(folder / "mine.py"), users=users, **keywords)

    return make
