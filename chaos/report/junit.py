"""JUnit XML: a test case for each check. Inconclusive is an error, not a failure."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from chaos.judge.result import Result
from chaos.report.text import printable

_TAGS = {"pass": None, "fail": "failure", "no_data": "error", "inconclusive": "error"}


def _cases(result: Result) -> Iterator[tuple[str, str | None, str, str]]:
    """Each case's name, the tag of its problem if it has one, a message, and details."""
    invalid = " ".join(each.text for each in result.validity if not each.holds)
    for check in result.checks:
        if result.valid:
            yield check.name, _TAGS[check.status], check.summary, check.cause
        else:
            yield check.name, "error", f"Inconclusive: {invalid}", check.summary
    if result.aborted and result.valid:
        yield "abort_when", "failure", result.aborted, ""
    if result.control:
        yield "control", _TAGS[result.control.status] if result.valid else "error", result.control.summary, ""


def junit(results: Sequence[Result]) -> bytes:
    root = Element("testsuites", name="meshdrill")
    for result in results:
        suite = SubElement(
            root,
            "testsuite",
            name=printable(result.name),
            time=str(result.duration),
            timestamp=result.started_at,
        )
        names: list[str] = []
        for name, problem, message, details in _cases(result):
            # CI systems fold cases of the same name into one.
            names.append(name)
            unique = name if names.count(name) == 1 else f"{name} ({names.count(name)})"
            case = SubElement(
                suite, "testcase", name=printable(unique), classname=printable(f"meshdrill.{result.name}")
            )
            body = (
                SubElement(case, problem, message=printable(message))
                if problem
                else SubElement(case, "system-out")
            )
            body.text = printable(f"{message}\n{details}".strip())
        SubElement(suite, "system-out").text = printable("\n".join(each.text for each in result.validity))
    for element in (root, *root):
        for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(attribute, str(len(list(element.iter(tag)))))
    indent(root)
    xml: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"
