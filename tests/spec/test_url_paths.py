import random

import pytest

from chaos.spec.service import Service
from chaos.spec.spelling import is_alike
from chaos.spec.url_paths import Prefix, encoded


def near(prefix, path, taken=""):
    return Prefix(encoded(prefix)).nearly_matches(encoded(path), Prefix(taken))


@pytest.mark.parametrize(
    ("prefix", "matched", "missed"),
    [
        ("/users/{id}/orders", "/users/7/orders/1", "/users/7/8/orders"),
        ("/users/:id/orders", "/users/7/orders", "/users//orders"),
        ("/users/<int:id>", "/users/7", "/users/"),
        ("/api/*", "/api/a/b", "/apix"),
        ("/img/*.png", "/img/a.png", "/img/a.jpg"),
        ("/a/**/z", "/a/b/c/z", "/a/b?/z"),
        ("/v1/jobs:run", "/v1/jobs:run", "/v1/jobs7"),
    ],
)
def test_a_placeholder_matches_as_it_looks(prefix, matched, missed):
    match = Prefix(encoded(prefix)).match
    assert (bool(match(matched)), bool(match(missed))) == (True, False)


def test_a_name_wins_over_a_placeholder_however_long_that_is():
    routes = {"/u/": {"latency": "1s"}, "/u/{identifier}": {"latency": "2s"}, "/u/me": {"latency": "3s"}}
    service = Service.model_validate({"routes": routes})
    assert [service.behaviour(None, path).latency for path in ("/u/", "/u/7", "/u/me")] == [1, 2, 3]


@pytest.mark.parametrize(
    "prefix", ["/api/.*", "/u/[0-9]+", r"/u/\d+", "/(a|b)", "/a$", "/{a,b}", "/{id:[0-9]+}"]
)
def test_a_regular_expression_is_known_for_one(prefix):
    assert Prefix(encoded(prefix)).is_regular_expression


@pytest.mark.parametrize(
    "prefix", ["/a|b", "/a.json", "/{name}.{type}", "/q?f={a,b}", "/a[0]", "/*.png", "/$batch"]
)
def test_other_punctuation_is_not(prefix):
    assert not Prefix(encoded(prefix)).is_regular_expression


@pytest.mark.parametrize(
    ("prefix", "path", "shown"),
    [
        ("/chekout", "/checkout?token=secret", "/checkout"),
        ("/chekout", "/checkout.json", "/checkout"),
        ("/Checkout", "/checkout/7", "/checkout"),
        ("/checkout/", "/checkout", "/checkout"),
        ("/checkout", "//checkout", "//checkout"),
        ("/check/out", "/checkout", "/checkout"),
        ("/check_out", "/check-out", "/check-out"),
        ("/a/b", "/a%2Fb", "/a%2Fb"),
        ("/caf%c3%a9", "/café", "/caf%C3%A9"),
        ("/~me", "/%7Eme", "/%7Eme"),
        ("/orders/*", "/orders", "/orders"),
        ("/users/{id}/ordres", "/users/secret/orders", "/users/%7Bid%7D/orders"),
    ],
)
def test_a_near_match_shows_only_the_part_of_the_path_that_is_like_the_prefix(prefix, path, shown):
    assert near(prefix, path).path == shown


@pytest.mark.parametrize(
    ("prefix", "path"),
    [
        *(("/admin", "/"), ("/cart", "/card"), ("/v1/cart", "/v2/cart"), ("/follow", "/unfollow")),
        *(
            ("/login", "/logout"),
            ("/cart/add", "/cart"),
            ("/cart/", "/cartoon"),
            ("/users/{id}/a", "/users/7"),
        ),
    ],
)
def test_another_path_is_no_near_match(prefix, path):
    assert near(prefix, path) is None


def test_a_path_with_a_route_of_its_own_is_no_near_match():
    assert near("/chekout", "/checkout", taken="/checkout") is None
    assert near("/chekout", "/checkout", taken="/check")


def test_any_one_letter_that_is_dropped_or_swapped_leaves_a_name_alike():
    rng = random.Random(1)
    for _ in range(500):
        word = "".join(rng.choices("abcdefgh", k=rng.randint(3, 12)))
        n = rng.randrange(len(word) - 1)
        for slip in (word[:n] + word[n + 1 :], word[:n] + word[n + 1] + word[n] + word[n + 2 :]):
            assert is_alike(word, slip)
            assert is_alike(f"{slip}-v1", f"{word}-v1")
            assert not is_alike(f"{word}-v1", f"{word}-v2")
