import hashlib

import pytest

from chaos.recording.locustfile_digest import digest_of

FILES = {
    "mine.py": "import os, paths\ndef task():\n    from steps.buy import pay\n",
    "paths.py": "import mine\nfrom data import users\n",
    "data/users.py": "",
    "steps/__init__.py": "",
    "steps/buy.py": "from . import cart\nfrom .tax import RATE\nfrom ..... import nothing\n",
    "steps/cart.py": "def (",
    "steps/tax.py": "",
    "unused.py": "",
}


def digest(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return digest_of(str(folder / "mine.py"))


@pytest.mark.parametrize("name", FILES)
def test_the_digest_changes_with_exactly_the_modules_that_the_file_imports(tmp_path, name):
    before, after = digest(tmp_path / "a", FILES), digest(tmp_path / "b", FILES | {name: FILES[name] + "#"})
    assert (before == after) == (name == "unused.py")


def test_a_file_with_no_module_beside_it_has_the_digest_of_its_lines(tmp_path):
    assert (
        digest(tmp_path, {"mine.py": "import os\r\npass\r\n"})
        == hashlib.sha256(b"import os\npass").hexdigest()
    )
