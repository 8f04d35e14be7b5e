"""A load whose rate is changed as it goes, written as the stages that would have sent the same requests."""

from chaos.spec.load import Load, Stage

# The last stage's rate holds for ever, however short the stage is.
_MOMENT = 0.001


def final_rate(load: Load) -> float:
    if not load.stages:
        return load.rate or 0
    last = load.stages[-1]
    return (last.rate if last.to is None else last.to) or 0


def until(load: Load, t: float) -> Load:
    """The same up to `t`, with stages that add up to just that."""
    stages, start, rate = [], 0.0, load.rate or 0.0
    for stage in load.stages or ():
        if (length := min(stage.duration, round(t - start, 9))) <= 0:
            break
        first = rate if stage.rate is None else stage.rate
        rate = first if stage.to is None else round(first + (stage.to - first) * length / stage.duration, 9)
        stages.append(Stage.model_construct(duration=length, rate=first, to=None if rate == first else rate))
        start += length
    if stages and stages[-1].to is None:
        start -= stages.pop().duration
    if (rest := round(t - start, 9)) > 0:
        stages.append(Stage.model_construct(duration=rest, rate=rate))
    return load.model_copy(update={"rate": None, "stages": stages})


def changed(load: Load, t: float, rate: float) -> Load:
    """The same up to `t`, and at a steady rate from then on."""
    stages = [*(until(load, t).stages or ()), Stage.model_construct(duration=_MOMENT, rate=rate)]
    return load.model_copy(update={"rate": None, "stages": stages})
