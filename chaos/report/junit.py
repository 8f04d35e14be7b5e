"""JUnit XML: a test case for each check. Inconclusive is an error, not a failure."""

from collections import Counter
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from chaos.recording.result import Result
from chaos.report.text import printable

_TAGS = {"pass": None, "fail": "failure", "no_data": "error", "inconclusive": "error", "skipped": "skipped"}
_TOTALS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def _cases(result: Result) -> Iterator[tuple[str, str | None, str, str]]:
    """Each case's name, the tag of its problem if it has one, a message, and details."""
    invalid = " ".join(each.text for each in result.validity if not each.holds)
    if not result.checks:
        yield "run", "error", f"Inconclusive: {invalid}", ""
    for check in result.checks:
        if result.valid:
            yield check.name, _TAGS[check.status], check.summary, f"{check.confidence}\n{check.cause}".strip()
        else:
            yield check.name, "error", f"Inconclusive: {invalid}", check.summary
    if result.aborted and result.valid:
        yield "abort_when", "failure", result.aborted, ""
    if result.failed_by_locustfile and result.valid:
        yield "process_exit_code", "failure", result.failed_by_locustfile, ""
    if result.control:
        yield "control", _TAGS[result.control.status] if result.valid else "error", result.control.summary, ""
    if baseline := result.baseline:
        changes = "\n".join(change.summary for change in baseline.changes)
        yield "baseline", _TAGS[baseline.status], baseline.summary, changes


def _not_covered(result: Result) -> Iterator[str]:
    for heading, remarks in result.coverage.by_heading.items():
        yield f"Not covered by the verdict. {heading}:"
        yield from (f"  {each.where}: {each.text}" for each in remarks)


def _unique(name: str, seen: Counter[str]) -> str:
    """CI systems merge cases of the same name into one, and then a pass can hide a failure."""
    seen[name] += 1
    return name if seen[name] == 1 else _unique(f"{name} ({seen[name]})", seen)


def junit(results: Sequence[Result]) -> bytes:
    root, titles = Element("testsuites", name="meshdrill"), Counter[str]()
    for result in results:
        title, names = _unique(printable(result.name), titles), Counter[str]()
        suite = SubElement(root, "testsuite", name=title, time=str(result.duration))
        if result.started_at:
            suite.set("timestamp", result.started_at)
        for name, problem, message, details in _cases(result):
            case = SubElement(
                suite, "testcase", name=_unique(printable(name), names), classname=f"meshdrill.{title}"
            )
            body = (
                SubElement(case, problem, message=printable(message))
                if problem
                else SubElement(case, "system-out")
            )
            body.text = printable(f"{message}\n{details}".strip())
        notes = [*(each.text for each in result.validity), *_not_covered(result)]
        SubElement(suite, "system-out").text = printable("\n".join(notes))
    for element in (root, *root):
        for attribute, tag in _TOTALS.items():
            element.set(attribute, str(len(list(element.iter(tag)))))
    indent(root)
    xml: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"
