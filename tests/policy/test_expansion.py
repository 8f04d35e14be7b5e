import pytest

from chaos.cli.mesh_inputs import read_models
from chaos.policy.read.manifests import read_policies
from chaos.spec.document import parse_documents
from chaos.spec.errors import InputError
from chaos.spec.override import Override

TO_API = "route: [{destination: {host: api}}]"


def virtual_service(name, rules, hosts="[api]"):
    head = f"apiVersion: networking.istio.io/v1\nkind: VirtualService\nmetadata: {{name: {name}}}\n"
    return f"{head}spec:\n  hosts: {hosts}\n  http:\n" + "".join(f"  - {rule}\n" for rule in rules)


def repeated(name, matches, rules):
    """Its aliases add about 3 values for each match of each rule."""
    first = f"&r {{match: [&m {{uri: {{prefix: /a}}}}{', *m' * matches}], {TO_API}}}"
    return virtual_service(name, [first, *["*r"] * rules])


def read(folder, *texts):
    for number, text in enumerate(texts):
        (folder / f"{number}.yaml").write_text(text)
    return read_policies([folder], "default")


@pytest.mark.parametrize(
    "text",
    [
        repeated("api", 600, 600),
        repeated("api", 10, 48_000),
        virtual_service(
            "api", [f"{{name: &s {'x' * 64_000}, {TO_API}}}", *[f"{{name: *s, {TO_API}}}"] * 200]
        ),
        f"kind: A\napiVersion: v1\ndata:\n- ? &s {'x' * 64_000}\n  : 1\n" + "- *s : 1\n" * 200,
        "kind: A\napiVersion: v1\na0: &a0 {k: 1}\n"
        + "".join(f"a{n}: &a{n} {{<<: [*a{n - 1}, *a{n - 1}]}}\n" for n in range(1, 19)),
        "---\n".join(repeated(f"a{n}", 100, 100) for n in range(4)),
        # The list is never closed, which only a reader that goes on past the limit finds out.
        "kind: A\napiVersion: v1\ndata: [&a x" + ", *a" * 200_000,
    ],
    ids=["nested", "many", "long text", "long key", "merge keys", "documents", "before the end"],
)
def test_aliases_that_add_too_much_are_refused_at_their_line(tmp_path, text):
    with pytest.raises(InputError, match=r"0.yaml:\d+: the aliases here .*more than 100,000 values"):
        read(tmp_path, text)


def test_files_that_are_read_together_share_the_limit_on_aliases(tmp_path):
    refusal = r"3.yaml:\d+: the aliases here and in the documents read before"
    with pytest.raises(InputError, match=refusal):
        read(tmp_path, *(repeated(f"a{n}", 100, 100) for n in range(4)))
    files = sorted(tmp_path.iterdir())
    with pytest.raises(InputError, match=refusal):
        read_policies(files, "default")
    with pytest.raises(InputError, match=refusal):
        read_models(list(map(str, files)), None)


def test_a_skipped_file_does_not_use_up_the_limit_on_aliases(tmp_path):
    other = f"- &a [{'1,' * 999}]\n" + "- *a\n" * 100 + "---\n["
    assert len(read(tmp_path, other, repeated("api", 30, 30)).resources) == 1


def test_an_option_cannot_bring_in_many_aliases():
    with pytest.raises(InputError, match="more than 1,000 values"):
        Override.from_option(f"a=[&a [{'1,' * 99}]{', *a' * 20}]")


def test_a_large_file_may_use_an_anchor_in_every_entry():
    # The aliases add 11,000 x 10 values, of which the 11,000 x 2 that are written out are not counted.
    text = f"- &usual {{a: {[0] * 8}}}\n" + "- {<<: *usual, b: 1}\n" * 11_000
    assert parse_documents(text.encode(), "f.yaml")[0].data[-1] == {"a": [0] * 8, "b": 1}


def test_delegates_may_add_25000_copies_of_their_routes(tmp_path):
    delegate = virtual_service(
        "d", [f"{{match: [{{uri: {{prefix: /{n}}}}}], {TO_API}}}" for n in range(250)], "[]"
    )
    rule = "{match: [{port: 80}, {port: 81}], delegate: {name: d}}"
    # Of 101 uses, 100 are copies.
    within = [*[rule] * 50, "{delegate: {name: d}}"]
    assert len(read(tmp_path, virtual_service("api", within), delegate).resources) == 2
    with pytest.raises(InputError, match=r"0.yaml:58: .*more than 25,000 routes"):
        read(tmp_path, virtual_service("api", [*within, rule]), delegate)
