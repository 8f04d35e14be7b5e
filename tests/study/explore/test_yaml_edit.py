import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from chaos.study.explore.yaml_edit import with_value

CASES = {
    "a value keeps its comment": ("a:\n  b: 10  # why\n", ("a", "b"), 50, "a:\n  b: 50  # why\n"),
    "a value keeps its quotes": ("a: '5xx'\n", ("a",), "reset,503", "a: 'reset,503'\n"),
    "text that looks like a number is quoted": ("a: 5xx\n", ("a",), "503", 'a: "503"\n'),
    "a key comes before the next one's comment": (
        "a:\n  b: 1\n\n# about c\nc: 2\n", ("a", "t"), "1s", "a:\n  b: 1\n  t: 1s\n\n# about c\nc: 2\n",
    ),
    "a key comes after a list that is not indented": (
        "- r:\n  - x\n  - y\n- z\n", (0, "t"), "1s", "- r:\n  - x\n  - y\n  t: 1s\n- z\n",
    ),
    "a key comes after text that looks like a comment": (
        "a: |\n  x\n  # y\n", ("b",), 1, "a: |\n  x\n  # y\nb: 1\n",
    ),
    "a key stays in its document": ("a: 1\n---\nb: 2\n", ("c", "d"), 3, "a: 1\nc:\n  d: 3\n---\nb: 2\n"),
    "a comma is quoted in a flow": ("a: {b: 1}\n", ("a", "c"), "x,y", 'a: {b: 1, c: "x,y"}\n'),
    "also at the end of a line": ("a: {\n  b: x\n}\n", ("a", "b"), "x,y", 'a: {\n  b: "x,y"\n}\n'),
    "an empty flow": ("a: {}\n", ("a", "b"), 1, "a: {b: 1}\n"),
    "a key with no value": ("a:\nb: 1\n", ("a", "c"), 2, "a: {c: 2}\nb: 1\n"),
    "no last newline": ("a: 1", ("b",), 2, "a: 1\nb: 2"),
    "Windows": ("\ufeff# é😀\r\na:\r\n  b: 1\r\n", ("a", "c"), 2, "\ufeff# é😀\r\na:\r\n  b: 1\r\n  c: 2\r\n"),
    "an alias is replaced, not its anchor": ("a: &t 1s\nb: *t\n", ("b",), "2s", "a: &t 1s\nb: 2s\n"),
    "an anchor stays": ("a: &t 1s\nb: *t\n", ("a",), "2s", "a: &t 2s\nb: *t\n"),
    "a shared block is changed where it is written": (
        "a: &r\n  n: 1\nb: *r\n", ("b", "n"), 2, "a: &r\n  n: 2\nb: *r\n",
    ),
    "a merged key is overridden": (
        "a: &r {n: 1}\nb:\n  <<: *r\n  m: 1\n", ("b", "n"), 2, "a: &r {n: 1}\nb:\n  <<: *r\n  m: 1\n  n: 2\n",
    ),
    "also with no key beside it": (
        "a: &r {n: 1}\nb:\n  <<: *r\nc: 1\n", ("b", "n"), 2, "a: &r {n: 1}\nb:\n  <<: *r\n  n: 2\nc: 1\n",
    ),
    "a list grows": ("p:\n  - a  # first\nq: 1\n", ("p",), ["a", "b"], "p:\n  - a  # first\n  - b\nq: 1\n"),
    "a list is emptied": ("p:\n  - 500\nq: 1\n", ("p",), [], "p: []\nq: 1\n"),
    "a list is replaced": ("p:\n  - 500\nq: 1\n", ("p",), [404, 503], "p: [404, 503]\nq: 1\n"),
    "JSON stays JSON": ('{\n\t"a": 1\n}', ("b", "c"), "1s", '{\n\t"a": 1,\n\t"b": {"c": "1s"}\n}'),
}  # fmt: skip


@pytest.mark.parametrize(("before", "path", "value", "after"), CASES.values(), ids=CASES)
def test_only_the_value_changes(before, path, value, after):
    assert with_value(before, "file", 0, path, value) == after


KEYS = st.sampled_from("abcd")
VALUES = st.integers(0, 99) | st.sampled_from(["1s", "a,b", "503", "no", "two\nlines", "é #"])
TREES = st.recursive(
    VALUES, lambda below: st.dictionaries(KEYS, below, max_size=3) | st.lists(below, max_size=2)
)


@settings(max_examples=300)
@given(
    st.dictionaries(KEYS, TREES, min_size=1),
    st.lists(KEYS, min_size=1, max_size=3),
    VALUES,
    st.sampled_from([False, None, True, "json"]),
    st.sampled_from(["\n", "\r\n"]),
)
def test_any_style_of_file_reads_back_with_just_that_value_changed(data, keys, value, style, newline):
    is_json = style == "json"
    text = (
        json.dumps(data, indent=1)
        if is_json
        else f"# kept\n{yaml.dump(data, default_flow_style=style, width=30)}"
    )
    inner, path = data, []
    for key in keys:
        path.append(key)
        if len(path) == len(keys) or not isinstance(inner.setdefault(key, {}), dict):
            break
        inner = inner[key]
    if isinstance(inner.get(path[-1]), dict | list):
        return
    inner[path[-1]] = value
    changed = with_value(text.replace("\n", newline), "file", 0, tuple(path), value)
    assert (json.loads if is_json else yaml.safe_load)(changed) == data
    assert is_json or changed.startswith(f"# kept{newline}")
    assert changed.count("\n") == changed.count(newline)
