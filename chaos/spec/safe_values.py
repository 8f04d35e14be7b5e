"""Which values of headers, queries, variables and commands are known to be safe to save. All others are hidden."""

import re
from collections.abc import Collection
from typing import Literal, NamedTuple

# This stands for a hidden value in a saved file. In a regular expression, its brackets are escaped.
PLACEHOLDER = re.compile(r"\[redacted-(\d+)\\?\]")
# `init` writes this for a value that a rule matches on. It names the resource, and which of its values is meant.
REFERENCE = re.compile(r"from-policy:([-a-z0-9]+/[-.a-z0-9]+):([1-9]\d{0,5})")

# The values of these headers describe the protocol, or are read by Envoy or the stand-in.
_SAFE_HEADERS = re.compile(
    r":(authority|method|scheme)|host|accept(-charset|-encoding|-language)?|content-(type|encoding|language|length)"
    r"|cache-control|pragma|expires|vary|range|retry-after|connection|keep-alive|upgrade|te|expect|user-agent"
    r"|server|via|allow|origin|access-control-[-a-z]+|strict-transport-security|referrer-policy"
    r"|x-(frame-options|content-type-options|xss-protection)|x-forwarded-(for|host|port|proto)|x-real-ip"
    r"|x-request-id|trace(parent|state)|b3|x-b3-[a-z]+|grpc-(timeout|status|encoding|accept-encoding)"
    r"|x-envoy-(?!original-path|original-url)[-a-z]+|x-meshdrill-[-a-z]+|x-tenant|x-criticality"
)
# A name that is made of only these words may show a plain value, as in `end-user: jason`.
_ROUTING_WORDS = (
    r"x|ab|api|app|beta|branch|canary|category|channel|client|cohort|color|colour|count|country|debug|delay"
    r"|device|end|env|environment|experiment|feature|filter|flag|format|group|host|item|lane|lang|language|level"
    r"|limit|locale|log|mode|name|offset|order|page|plan|platform|port|preview|priority|region|release|role|route"
    r"|routing|segment|service|shard|size|sort|stage|subset|team|tenant|test|tier|timeout|track|traffic|type"
    r"|user|variant|version|workers|zone"
)
_ROUTING_NAME = re.compile(rf"(?:(?:{_ROUTING_WORDS})(?:[-_]|$))+")
# A plain value has only words and short numbers, unlike a generated token.
_PLAIN = re.compile(
    r"(?=.{1,24}$)(?:(?:[a-z]{1,16}\d{0,3}|\d{1,4}[a-z]{0,2})(?![a-z0-9])|[-_.*+?|()^$])+"
    r"|[A-Z][a-z]{1,11}|[a-z]{2}[-_][A-Z]{2}"
)
# These values are safe under any name.
_SAFE_VALUE = re.compile(
    r"|[Tt]rue|[Ff]alse|yes|no|on|off|enabled|disabled|canary|stable|v?\d\d?(\.\d\d?){0,2}|\^?\.[*+]\$?|\*\*?"
)
_CREDENTIALS = ("authorization", "proxy-authorization", "cookie", "set-cookie")
_ONLY_ENVOY_VARIABLES = re.compile(r"(%[A-Z_]+(\(.*?\))?(:\d+)?%[-:,; ]*)+")
_ONLY_VARIABLES = re.compile(r"([a-z]+://)?(\$\{\w+\}|[:/,])*(?<![^}/]/)\d?")
_SHELL_VARIABLE = re.compile(r"\$([A-Z_][A-Z0-9_]*)\b")
_SAFE_WORD = re.compile(
    r"--[a-z][-a-z]*|-[A-Za-z]|--|&&|\|\||[;|&]|exec|run|serve|localhost|(127\.0\.0\.1|0\.0\.0\.0)(:\d+)?"
    r"|[-\w./]+\.(py|js|mjs|ts|rb|sh|go|jar|conf|ya?ml|json|toml)"
)
# Locust's users write these in place of a value to group requests, as in "/item?id=[id]".
_GROUPING = re.compile(r"\[[a-z_]{1,24}\]|\{[a-z_]{0,24}\}|\.\.\.")

Kind = Literal["header", "query", "body", "setting", "word"]
# "read" means that a sidecar hashes or copies the value. "unknown" means that it comes from the environment.
Role = Literal["sent", "added", "answered", "exact", "prefix", "regex", "read", "unknown"]
TESTS = ("exact", "prefix", "regex")


class Value(NamedTuple):
    kind: Kind
    # The name of the header, parameter or variable. For a word of a command, it is the word before it.
    name: str
    text: str
    role: Role = "sent"

    @property
    def is_placeholder(self) -> bool:
        # W3JlZGFjdGVk is the start of a placeholder in base64.
        return bool(PLACEHOLDER.search(self.text)) or (
            self.name == "bytes" and self.text.startswith("W3JlZGFjdGVk")
        )

    @property
    def is_credential(self) -> bool:
        return self.kind == "header" and self.name in _CREDENTIALS

    def is_safe(self, not_secret: Collection[str] = ()) -> bool:
        """`not_secret` is the target's list of names."""
        name, text = self.name.lower(), self.text
        if not text or self.role in ("read", "unknown") or REFERENCE.fullmatch(text):
            return True
        if self.kind == "header" and _ONLY_ENVOY_VARIABLES.fullmatch(text):
            return True
        if self.is_credential or self.is_placeholder:
            return False
        if _SAFE_VALUE.fullmatch(text) or any(name == each.lower() for each in not_secret):
            return True
        if self.kind == "query" and _GROUPING.fullmatch(text):
            return True
        if self.kind == "word":
            return self._is_safe_word()
        if self.kind == "header" and _SAFE_HEADERS.fullmatch(name):
            return not re.search(r"//[^/]*@|\?.*=", text)
        if self.kind == "setting" and _ONLY_VARIABLES.fullmatch(text):
            return True
        return self.kind != "body" and bool(_ROUTING_NAME.fullmatch(name) and _PLAIN.fullmatch(text))

    def _is_safe_word(self) -> bool:
        word = _SHELL_VARIABLE.sub(r"${\1}", self.text.strip("\"'"))
        is_program = self.name in ("", "exec", "&&", "-m") and re.fullmatch(
            r"[-a-z0-9_.]+|[-\w.]*/[-\w./]+", word
        )
        return bool(
            is_program
            or _ONLY_VARIABLES.fullmatch(word)
            or _SAFE_WORD.fullmatch(word)
            or (self.name.startswith("--") and Value("setting", self.name[2:], word).is_safe())
        )
