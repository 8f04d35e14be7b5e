"""Where meshdrill's translation of a case differs from Istio's."""

from tests.oracle.sections import Sections

# By section and field: the value on each side, or None where a side has no such field.
Differences = dict[str, dict[str, dict]]


def differences(istio: Sections | None, meshdrill: Sections | None) -> Differences:
    """A side that refuses the resources is None."""
    if istio is None or meshdrill is None:
        accepted = _differing({"accepted": istio is not None}, {"accepted": meshdrill is not None})
        return {"resources": accepted} if accepted else {}
    found = {}
    for title in sorted(meshdrill.keys() | (istio.keys() - _unused_clusters(istio, meshdrill))):
        if title in istio and title in meshdrill:
            fields = _differing(istio[title], meshdrill[title])
        else:
            fields = _differing({"exists": title in istio}, {"exists": title in meshdrill})
        if fields:
            found[title] = fields
    return found


def _differing(istio: dict, meshdrill: dict) -> dict[str, dict]:
    return {
        path: {"istio": istio.get(path), "meshdrill": meshdrill.get(path)}
        for path in sorted(istio.keys() | meshdrill.keys())
        if istio.get(path) != meshdrill.get(path)
    }


def _unused_clusters(istio: Sections, meshdrill: Sections) -> set[str]:
    """Istio gives a proxy a cluster for every service. meshdrill needs only those that its routes name."""
    used = set()
    for title, fields in meshdrill.items():
        pod = title.split()[0]
        used.update(f"{pod} {value}" for value in fields.values() if str(value).startswith("outbound|"))
    return {title for title in istio if " outbound|" in title} - used
