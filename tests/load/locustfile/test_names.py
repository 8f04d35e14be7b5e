import json

import pytest
from hypothesis import given as for_all
from hypothesis import strategies

from chaos.load.locustfile.names import OTHERS, NameEntry, RequestNames
from chaos.spec.secrets import masked_message, masked_name


def test_each_name_is_on_disk_once_it_has_an_index_and_the_ten_thousandth_stands_for_the_rest(tmp_path):
    names = RequestNames(str(tmp_path / "names"))
    given = [f"/é\n{number}" for number in range(10_005)]
    indexes = [names.index(NameEntry(name)) for name in [*given, given[7]]]
    listed = [json.loads(line) for line in (tmp_path / "names").read_text().splitlines()]
    names.close()

    assert indexes == [*range(9_999), *[9_999] * 6, 7]
    assert listed == [*given[:9_999], OTHERS]


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("/cart?page=2&token=SEKRET", "/cart?page=2&token=[redacted]"),
        ("GET cart?password=two SEKRET words", "GET cart?password=[redacted]"),
        ("https://me:SEKRET@shop/cart?SEKRET", "https://[redacted]@shop/cart?[redacted]"),
        ("/cart;jsessionid=SEKRET#access_token=SEKRET", "/cart;jsessionid=[redacted]"),
        ("/item?id=[id]&_=...", "/item?id=[id]&_=..."),
        ("Is me@shop logged in? Check", "Is me@shop logged in? Check"),
    ],
)
def test_a_name_loses_only_what_may_be_secret(name, saved):
    assert masked_name(name) == saved


@for_all(strategies.text("/?&=@;#: aS[]"))
def test_a_master_does_not_change_a_name_that_its_worker_has_masked(name):
    assert masked_name(masked_name(name)) == masked_name(name)


@pytest.mark.parametrize(
    "said",
    [
        "503 for url: '/a?key=SEKRET' (why? no pods)",
        'no cart in {"token": "SEKRET", "region": "eu", "items": 3}',
        "{'Cookie': b'SEKRET'} was refused",
        "Invalid header value b'Bearer SEKRET'",
    ],
)
def test_a_message_loses_only_what_may_be_secret(said):
    assert masked_message(said.replace("SEKRET", "SEKRET-123")) == said.replace("SEKRET", "[redacted]")


def test_a_name_that_a_check_asks_for_is_not_merged_with_others():
    names = RequestNames(None, {"/s?q=tea": "/s?q=[redacted-1]"})
    indexes = [names.index(NameEntry(f"/s?q={word}")) for word in ("tea", "milk", "rice", "[redacted-1]")]
    names.close()

    assert indexes == [0, 1, 1, 0]
    assert [each.name for each in names.listed] == ["/s?q=[redacted-1]", "/s?q=[redacted]"]
