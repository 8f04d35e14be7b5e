import json

from chaos.load.locustfile.names import OTHERS, Names


def test_each_name_is_on_disk_once_it_has_an_index_and_the_ten_thousandth_stands_for_the_rest(tmp_path):
    names = Names(str(tmp_path / "names"))
    given = [f"/é\n{number}" for number in range(10_005)]
    indexes = [names.index(name) for name in [*given, given[7]]]
    listed = [json.loads(line) for line in (tmp_path / "names").read_text().splitlines()]
    names.close()

    assert indexes == [*range(9_999), *[9_999] * 6, 7]
    assert listed == [*given[:9_999], OTHERS]
