"""Checks, before anything is started, that the ports, servers and programs that a plan needs are there."""

from chaos.plan.plan import Plan
from chaos.runtime.launch import require_runtime
from chaos.runtime.process.ports import require_free


def require_prerequisites(plan: Plan) -> None:
    target = plan.manifest.target
    if target.metrics_port:
        require_free(target.metrics_port, "`metrics_port` in the target")
    if target.prometheus:
        from chaos.run.prometheus import require_answerable

        with plan.document.blamed():
            require_answerable(target.prometheus, plan.experiment)
    require_runtime(plan)
