"""What hedging, success-rate ejection and gutter pools did."""

from chaos.judge.signals.signal import HOP, Reading, View, signal
from chaos.recording.series import TRIES, Series
from chaos.spec.sidecar import GUTTER_MARK


def is_hedged(series: Series) -> bool:
    return "hedge" in series.defences


def is_to_a_gutter(series: Series) -> bool:
    return GUTTER_MARK in (series.cluster or "")


def _counted(view: View, key: str, count: float) -> Reading:
    """A zero shows something only where a service with this defence was called in the window."""
    view.require_traffic()
    services, named = view.recording.manifest.target.services, view.scope.service
    defended = [name for name, each in services.items() if getattr(each, key) and named in (None, name)]
    if not defended:
        return Reading(
            count,
            vacuous=f"no `{key}` is switched on{f' for {named}' if named else ''}. Add it to the target.",
        )

    def was_open_to_it(series: Series) -> bool:
        return series.service in defended and (key == "success_rate_ejection" or key in series.defences)

    if count or view.count("responses", where=was_open_to_it):
        return Reading(count)
    return Reading(count, vacuous=f"no request in the window was one that `{key}` applies to. Send some.")


@signal(narrows=HOP, needs=("own mesh",))
def hedges(view: View) -> Reading:
    backups = view.count("slow_retries", where=is_hedged)
    return _counted(view, "hedge", backups)


@signal(narrows=HOP, needs=("own mesh",))
def success_rate_ejections(view: View) -> Reading:
    ejections = view.count("outlier_detection.ejections_enforced_success_rate")
    return _counted(view, "success_rate_ejection", ejections)


@signal(narrows=HOP, needs=("own mesh",))
def gutter_tries(view: View) -> Reading:
    tries = view.count(*TRIES, where=is_to_a_gutter)
    return _counted(view, "gutter", tries)


@signal(narrows=HOP, needs=("own mesh",))
def gutter_returns(view: View) -> Reading:
    back = view.count(
        "responses", where=lambda series: "gutter" in series.defences and (series.tries or 0) > 2
    )
    return _counted(view, "gutter", back)
