"""Finds the values in users' files that may be secret. All that meshdrill saves or shows goes by these rules.

They are found by the keys that lead to them, so the same rules serve a target, an experiment, a manifest,
`run.json` and a `--set`.
"""

import json
import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import yaml

from chaos.spec import yaml12
from chaos.spec.errors import KeyPath
from chaos.spec.safe_values import TESTS, Kind, Role, Value

MASK = "[redacted]"
_MAY_LEAD_TO_A_SECRET = re.compile(r"'(headers?|env|body|authorization|cookie)'", re.IGNORECASE)
_LABEL = re.compile(r"[A-Z]+ /")
# A locustfile names a request by its URL, with no method.
_URL = re.compile(r"/|https?://")
_USER_INFO = re.compile(r"(?:^|(?<=//))[^/@]+(?=@)")
_START_OF_URL = r"""(?<![^\s'"])[^\s'"/?]*(?:/|\?\S)"""
# A name's query may have spaces in it.
_URL_IN_A_NAME = re.compile(rf"{_START_OF_URL}.*", re.DOTALL)
_URL_IN_A_TEXT = re.compile(rf"""{_START_OF_URL}[^\s'"]*""")
# As in "/cart;jsessionid=abc" and "/#access_token=abc".
_OUTSIDE_THE_QUERY = re.compile(r"([;#]\w+=)[^/?]+")
# A message may quote a response's JSON, or a dict of headers.
_PAIR = re.compile(r"""(["']([\w.-]+)["']: ?b?(["']))((?:\\.|(?!\3)[^\\])*)""")
_CREDENTIALS = re.compile(r"""\b(Bearer |Basic )[^\s'"]{8,}""")


class Field(NamedTuple):
    """A piece of text in a file that holds one or more values."""

    keys: KeyPath
    text: str
    # A "label" is the path in the name by which a check refers to a request.
    form: Kind | Literal["url", "url_pattern", "label"]
    name: str = ""
    role: Role = "sent"

    def rewritten(self, change: Callable[[Value], str]) -> str:
        if self.form in ("url", "label"):
            return _rewritten_url(self.text, self.role, change)
        if self.form == "url_pattern":
            return _rewritten_url_pattern(self.text, change)
        if self.form == "word":
            return _rewritten_command(self.text, self.name, change)
        return change(Value(self.form, self.name, self.text, self.role))

    @property
    def values(self) -> list[Value]:
        found: list[Value] = []
        self.rewritten(lambda value: found.append(value) or "")  # type: ignore[func-returns-value]
        return found

    def masked(self, not_secret: Collection[str] = ()) -> str:
        return self.rewritten(lambda value: value.text if value.is_safe(not_secret) else MASK)


def _rewritten_url(url: str, role: Role, change: Callable[[Value], str]) -> str:
    def parameter(pair: str) -> str:
        name, equals, text = pair.partition("=")
        if re.fullmatch(r"[-\w.\[\]%]{1,64}" if text.strip("=") else r"[-a-z_]{0,24}", name):
            return name + equals + change(Value("query", name, text, role))
        return change(Value("query", "", pair, role))

    path, mark, query = url.partition("?")
    path = _USER_INFO.sub(lambda found: change(Value("setting", "", found[0])), path)
    return path + mark + "&".join(map(parameter, query.split("&"))) if mark else path


def _rewritten_url_pattern(pattern: str, change: Callable[[Value], str]) -> str:
    """Changes only the literal values in the query, so that the result is still a regular expression."""

    def parameter(found: re.Match[str]) -> str:
        return f"{found[1]}={change(Value('query', found[1], found[2], 'regex'))}"

    path, mark, query = pattern.partition("\\?")
    return path + mark + re.sub(r"([-\w]+)=(\\\[redacted-\d+\\\]|[-\w]+)", parameter, query)


def _rewritten_command(text: str, before: str, change: Callable[[Value], str]) -> str:
    def word(found: re.Match[str]) -> str:
        nonlocal before
        name, before = before, found[0]
        if assignment := re.fullmatch(r"(--[a-z][-a-z]*|[A-Z_]{1,40})=(.*[^=].*)", found[0]):
            return f"{assignment[1]}={change(Value('word', assignment[1], assignment[2]))}"
        return change(Value("word", name, found[0]))

    return re.sub(r"\S+", word, text)


# Each pattern matches the last keys that lead to a value, joined by spaces and without list indexes.
_CALL = "(?:requests|calls|parallel)"
_PLACES = {
    "setting": r"services \S+ (?:env|build args)(?: (?P<name>.+))?",
    "command": r"services \S+ (?:command|args)",
    "header": rf"{_CALL} headers(?: (?P<name>.+))?",
    "from_env": r"requests headers_from_env (?P<name>.+)|prometheus headers_from_env .+",
    "body": r"requests body(?: .+)?|directResponse body(?: .+)?",
    "url": rf"{_CALL} path|services \S+ ready|(?:rewrite|redirect) (?:uri|authority|prefix_?[Rr]ewrite)"
    r"|uriRegexRewrite rewrite|path replace(?:FullPath|PrefixMatch)",
    "path_test": r"match uri (?:exact|prefix)",
    "path_pattern": r"match uri regex",
    "label": r"(?:expect|steady_state|abort_when|when) request|requests name",
    "prewarm": r"cache prewarm",
    "test": r"match (?P<of>headers|withoutHeaders|queryParams) (?P<name>\S+)(?: (?P<how>\S+))?",
    "edit": r"headers (?P<of>request|response) (?P<how>set|add)(?: (?P<name>.+))?",
    "gateway_test": r"matches (?P<of>headers|queryParams) value",
    "gateway_edit": r"(?P<of>request|response)HeaderModifier (?P<how>set|add) value",
    "hashed": r"consistentHash (?P<of>httpHeaderName|httpQueryParameterName|httpCookie name)",
    "unread": r"(?:infrastructure annotations|tls options) (?P<name>.+)",
}


@lru_cache(maxsize=4096)
def _place(words: tuple[str, ...]) -> tuple[str, dict[str, str]]:
    path = " ".join(words)
    for place, pattern in _PLACES.items():
        if found := re.search(rf"(?:^| )(?:{pattern})$", path, re.DOTALL):
            return place, found.groupdict("")
    return "", {}


def _field(keys: KeyPath, text: str, holders: tuple[Any, ...]) -> Field | None:
    """`holders` are the mappings and lists that the keys lead through."""
    place, parts = _place(tuple(key for key in keys if isinstance(key, str)))
    if not place:
        return None
    name, of, how = (parts.get(key, "") for key in ("name", "of", "how"))
    holder = next((each for each in reversed(holders) if isinstance(each, dict)), {})
    if place.startswith("gateway"):
        name = str(holder.get("name"))
        how = how or ("regex" if holder.get("type") == "RegularExpression" else "exact")
    role: Any
    match place:
        case "setting" | "unread":
            return Field(keys, text, "setting", name, "sent" if place == "setting" else "answered")
        case "command":
            return Field(keys, text, "word", _word_before(keys, holders[-1]))
        case "header" | "from_env":
            return Field(keys, text, "header", name.lower(), "sent" if place == "header" else "unknown")
        case "body":
            return Field(keys, text, "body", "bytes" if keys[-1] == "bytes" else "body")
        case "url" | "path_test":
            return Field(keys, text, "url", role="sent" if place == "url" else "prefix")
        case "path_pattern":
            return Field(keys, text, "url_pattern", role="regex")
        case "label" if _URL.match(text):
            return Field(keys, text, "url")
        case "label":
            return Field(keys, text, "label") if _LABEL.match(text) else None
        case "prewarm" if isinstance(keys[-1], int):
            return Field(keys, text, "header", str(holder.get("key")).lower())
        case "test" | "gateway_test":
            role = how if how in TESTS else "exact"
            return Field(
                keys, text, *(("query", name) if of == "queryParams" else ("header", name.lower())), role
            )
        case "edit" | "gateway_edit":
            role = "answered" if of == "response" else "added" if how == "add" else "sent"
            return Field(keys, text, "header", name.lower(), role)
        case "hashed" if of == "httpQueryParameterName":
            return Field(keys, text, "query", text, "read")
        case "hashed":
            return Field(keys, text, "header", text.lower() if of == "httpHeaderName" else "cookie", "read")
    return None


def _word_before(keys: KeyPath, words: Any) -> str:
    """The word before this one in a command. It is empty if this word should be the name of a program."""
    index = keys[-1]
    if not isinstance(index, int) or index == 0:
        return "args" if "args" in keys[-2:] else ""
    if not isinstance(words, list):
        # A `--set` of one word comes without the words before it.
        return "''"
    is_script = index == 2 and str(words[0]).endswith("sh") and words[1] == "-c"
    return "" if is_script else str(words[index - 1]) or "''"


def scalar_text(value: Any) -> str:
    """Writes a number or a boolean as a header, a variable or a command would get it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def rewrite(
    data: Any, change: Callable[[Field], str], keys: KeyPath = (), holders: tuple[Any, ...] = ()
) -> Any:
    """Copies plain data, and applies `change` to each field. `keys` lead to the data."""
    if isinstance(data, dict):
        are_paths = (keys[-3:-2] == ("services",) and keys[-1] == "routes") or keys[-2:-1] == ("route_lines",)
        return {
            change(Field((*keys, key), str(key), "url", role="prefix")) if are_paths else key: rewrite(
                value, change, (*keys, *_steps(keys, key)), (*holders, data)
            )
            for key, value in data.items()
        }
    if isinstance(data, list):
        return [rewrite(item, change, (*keys, index), (*holders, data)) for index, item in enumerate(data)]
    if keys[-1:] == ("manifests",) and isinstance(data, str):
        return rewrite_yaml(data, change, keys)
    if not isinstance(data, str | int | float) or not (
        field := _field(keys, scalar_text(data), holders or ({},))
    ):
        return data
    if field.form == "label":
        method, _, path = field.text.partition(" ")
        return f"{method} {change(field._replace(text=path))}"
    return data if (text := change(field)) == field.text else text


def _steps(above: KeyPath, key: Any) -> KeyPath:
    """A key of a control's `set` is a whole path."""
    return as_keys(str(key).split(".")) if above[-2:] == ("control", "set") else (str(key),)


def as_keys(steps: Collection[str]) -> KeyPath:
    return tuple(int(step) if step.isdecimal() else step for step in steps)


def fields(data: Any, keys: KeyPath = ()) -> list[Field]:
    found: list[Field] = []
    rewrite(data, lambda field: found.append(field) or field.text, keys)  # type: ignore[func-returns-value]
    return found


def values(data: Any, keys: KeyPath = ()) -> list[Value]:
    return [value for field in fields(data, keys) for value in field.values]


def masked(data: Any, keys: KeyPath = (), not_secret: Collection[str] = ()) -> Any:
    """Masks hidden values, for showing or comparing. The result cannot be run, because all masks look alike."""
    return rewrite(data, lambda field: field.masked(not_secret), keys)


def is_safe_to_show(data: Any, keys: KeyPath) -> bool:
    """Checks the value of a `--set`. Its keys may be mistyped, and then lead to no field that the rules know."""
    if fields(data, keys) or data is None:
        return bool(masked(data, keys) == data)
    return not _MAY_LEAD_TO_A_SECRET.search(f"{keys} {data}") or isinstance(data, int | float)


def masked_url(url: str, not_secret: Collection[str] = ()) -> str:
    """Masks the hidden values of a URL. A placeholder stays, because its number tells requests apart."""
    return _rewritten_url(
        url, "sent", lambda each: each.text if each.is_safe(not_secret) or each.is_placeholder else MASK
    )


def masked_label(label: str) -> str:
    """Masks the name by which a check refers to a request, if that is a method and a path."""
    return masked_url(label) if _LABEL.match(label) or _URL.match(label) else label


def masked_name(name: str, not_secret: Collection[str] = ()) -> str:
    """For the name of a locustfile's request: `/search?page=2&key=abc` becomes `/search?page=2&key=[redacted]`."""
    return _masked_urls(name, _URL_IN_A_NAME, not_secret)


def masked_message(text: str) -> str:
    """Masks the values in the URLs, mappings and credentials that a locustfile's exception quotes."""

    def pair(found: re.Match[str]) -> str:
        return found[0] if Value("setting", found[2], found[4]).is_safe() else found[1] + MASK

    return _CREDENTIALS.sub(rf"\1{MASK}", _PAIR.sub(pair, _masked_urls(text, _URL_IN_A_TEXT, ())))


def _masked_urls(text: str, urls: re.Pattern[str], not_secret: Collection[str]) -> str:
    # A lone surrogate could be neither saved nor sent to a master.
    text = text.encode(errors="replace").decode()
    return urls.sub(lambda url: masked_url(_OUTSIDE_THE_QUERY.sub(rf"\1{MASK}", url[0]), not_secret), text)


def changed_nodes(
    text: str, change: Callable[[Field], str], keys: KeyPath = ()
) -> Iterator[tuple[yaml.Node, str]]:
    """Yields each scalar of a YAML text that `change` changes, with its new text."""
    for index, (data, root) in enumerate(yaml12.parse(text.encode(errors="replace"))):
        for field in fields(data, (*keys, index)):
            changed = field.text if field.form == "label" else change(field)
            if changed != field.text and (node := yaml12.node_at(root, field.keys[len(keys) + 1 :])):
                yield node, changed


def rewrite_yaml(text: str, change: Callable[[Field], str], keys: KeyPath = ()) -> str:
    """Applies `change` to the fields of a YAML text. The rest of the text stays as it is written."""
    try:
        edits = {
            (node.start_mark.index, node.end_mark.index): new
            for node, new in changed_nodes(text, change, keys)
        }
    except yaml.YAMLError:
        return change(Field(keys, text, "body"))
    for (start, end), new in sorted(edits.items(), reverse=True):
        # A block scalar ends with its last line break, which the next key needs.
        text = text[:start] + json.dumps(new) + text[start + len(text[start:end].rstrip()) :]
    return text


def without_quotes(message: str, found: list[Field], keys: KeyPath) -> str:
    """Masks any hidden value that is quoted in an error about the value at `keys`."""
    for field in found:
        if keys in (field.keys, field.keys[:-1]) and field.masked() != field.text:
            # RE2's reason has the expression in it.
            message = re.sub(r"(?<=RE2 regular expression): .*", ".", message, flags=re.DOTALL)
            message = message.replace(f"found {field.text}.", "found a number.")
            for piece in (field.text[:80], *re.findall(r'"([^"]+)"', message)):
                if piece in field.text:
                    message = message.replace(f'"{piece}"', f'"{MASK}"')
    return message
