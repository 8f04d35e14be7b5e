import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.spec import yaml12
from chaos.spec.document import MAX_FILE_BYTES, parse_documents, read_document
from chaos.spec.errors import InputError
from chaos.spec.override import Override

DATA = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.text()
    | st.sampled_from(["no", "1e3", "0o7", "1:30", "<<", "~", "08"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=8), inner, max_size=4),
    max_leaves=10,
)


def parsed(text):
    return parse_documents(text.encode() if isinstance(text, str) else text, "f.yaml")[0]


def test_scalars_are_read_as_yaml_1_2():
    assert parsed("[off, no, 010, 0x10, 1e3, 1:30, 2024-01-01, true, ~, /a?b=c:d]").data == [
        *("off", "no", 10, 16, 1000.0, "1:30", "2024-01-01", True, None, "/a?b=c:d")
    ]


@given(DATA)
def test_what_is_dumped_reads_back_the_same(data):
    assert parsed(yaml12.dump({"key": data})).data == {"key": data}


@given(st.binary(max_size=40) | st.text("-:[]{}&*!|>'\"#%a1 \n\t<?,", max_size=30).map(str.encode))
def test_any_bytes_are_documents_or_an_error_that_names_the_file(content):
    try:
        assert all(document.where().line >= 1 for document in parse_documents(content, "f.yaml"))
    except InputError as error:
        assert str(error).startswith("f.yaml:")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_a_file_as_windows_saves_it_reads_like_a_clean_one(saved):
    document = parsed(saved("name: café\nbody: |\n  one\n  two\nlist:\n  - a\n  - b\n"))
    assert document.data == {"name": "café", "body": "one\ntwo\n", "list": ["a", "b"]}
    assert document.where("list", 1).line == 7


def test_a_merged_key_has_the_line_on_which_it_was_written():
    document = parsed("a: &base\n  x: 1\n  y: 1\nb:\n  <<: *base\n  y: 2\n")
    assert (document.data["b"], document.where("b", "x").line, document.where("b", "y").line) == (
        {"x": 1, "y": 2},
        2,
        6,
    )


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3\n", 'f.yaml:3: .*duplicate key "a", first given on line 1'),
        ("a:\n\tb: 1\n", "f.yaml:2: not valid YAML"),
        ("- " * 100_000, "nested more than 100 levels"),
        (BOMB, "f.yaml:15: the aliases here add more than 100,000 values"),
        ("a: &a [*a]", "refers to the value that holds it"),
        ("a: !!python/object/apply:os.getpid []", "f.yaml:1: not valid YAML"),
        ("a: 1\nb: café\n".encode("latin-1"), "f.yaml:2: .*Save it as UTF-8"),
    ],
    ids=["duplicate", "tab", "depth", "aliases", "cycle", "tag", "latin-1"],
)
def test_bad_yaml_is_refused_at_its_line(text, message):
    with pytest.raises(InputError, match=message):
        parsed(text)


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    (tmp_path / "big.yaml").write_bytes(b"#" * (MAX_FILE_BYTES + 1))
    with pytest.raises(InputError, match="larger than the limit of 16 MiB"):
        read_document(tmp_path / "big.yaml")


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("a.0.x=2s", {"a": [{"x": "2s"}, {"x": 1}], "b.c": 1}),
        ("a.1.y.z=[1]", {"a": [{"x": 1}, {"x": 1, "y": {"z": [1]}}], "b.c": 1}),
        ("a.0=null", {"a": [{"x": 1}], "b.c": 1}),
        ("b.c=5", {"a": [{"x": 1}, {"x": 1}], "b.c": 5}),
    ],
)
def test_an_override_changes_one_value_even_through_an_alias(option, expected):
    assert Override.from_option(option).apply(parsed("a: [&i {x: 1}, *i]\nb.c: 1")).data == expected


@pytest.mark.parametrize("option", ["a", "a=", "a..b=1", "a.2.x=1", "a.x=1", "b.c=1", "missing=null", "a=[1"])
def test_an_override_that_cannot_apply_is_refused_by_name(option):
    with pytest.raises(InputError, match=r"^--set "):
        Override.from_option(option).apply(parsed("a: [1]\nb: 1"))
