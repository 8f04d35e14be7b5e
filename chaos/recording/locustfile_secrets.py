"""Masks secrets in the names of a locustfile's requests, which are URLs, and in its exceptions' messages."""

import re
from collections.abc import Collection

from chaos.spec.safe_values import Value
from chaos.spec.secrets import MASK, masked_url

_START_OF_URL = r"""(?<![^\s'"])[^\s'"/?]*(?:/|\?\S)"""
# A name's query may have spaces in it.
_URL_IN_A_NAME = re.compile(rf"{_START_OF_URL}.*", re.DOTALL)
_URL_IN_A_TEXT = re.compile(rf"""{_START_OF_URL}[^\s'"]*""")
# As in "/cart;jsessionid=abc" and "/#access_token=abc".
_OUTSIDE_THE_QUERY = re.compile(r"([;#]\w+=)[^/?]+")
# A message may quote a response's JSON, or a dict of headers.
_PAIR = re.compile(r"""(["']([\w.-]+)["']: ?b?(["']))((?:\\.|(?!\3)[^\\])*)""")
_CREDENTIALS = re.compile(r"""\b(Bearer |Basic )[^\s'"]{8,}""")


def masked_name(name: str, not_secret: Collection[str] = ()) -> str:
    """`/search?page=2&key=abc` becomes `/search?page=2&key=[redacted]`."""
    return _masked(name, _URL_IN_A_NAME, not_secret)


def masked_message(text: str) -> str:
    """Masks the values in the text's URLs, mappings and credentials."""

    def pair(found: re.Match[str]) -> str:
        return found[0] if Value("setting", found[2], found[4]).is_safe() else found[1] + MASK

    return _CREDENTIALS.sub(rf"\1{MASK}", _PAIR.sub(pair, _masked(text, _URL_IN_A_TEXT, ())))


def _masked(text: str, urls: re.Pattern[str], not_secret: Collection[str]) -> str:
    # A lone surrogate could be neither saved nor sent to a master.
    text = text.encode(errors="replace").decode()
    return urls.sub(lambda url: masked_url(_OUTSIDE_THE_QUERY.sub(rf"\1{MASK}", url[0]), not_secret), text)
