"""Whether the tries that a fault hit came from the load, or only from a background job in a user's own service."""

from chaos.faults.attribution import BYTE, BYTES_SENT, traffic
from chaos.faults.from_outside import felt_by_users
from chaos.judge.result import Evidence
from chaos.recording.reader import Recording


def only_background_traffic(recording: Recording) -> list[Evidence]:
    evidence = (_of_fault(recording, began.fault or 0) for began in recording.happened("fault_started"))
    return [each for each in evidence if each]


def _of_fault(recording: Recording, index: int) -> Evidence | None:
    manifest, counters = recording.manifest, recording.counters
    services = {pod.service for pod in manifest.target.pods if pod.name in manifest.faults[index].pods}
    series = counters.find(BYTES_SENT, where=lambda each: each.service in services)
    seen = traffic(recording, index, series, BYTE)
    if not seen or not seen.without_load or seen.follows_load or felt_by_users(recording, index, 0):
        return None
    text = (
        f"Fault {index} may have hit only background calls: users saw no change, and the traffic to "
        f"{', '.join(sorted(services))} did not clearly rise with the load: {seen}. "
        "Send more requests that use it, and leave 3s before the fault."
    )
    return Evidence(about="fault", holds=False, text=text)
