"""meshdrill: chaos and load drills for Istio policy, on real Envoy."""

__version__ = "0.1.0"

# Every process of a run imports this package, and so does every pytest run on the machine.
# It therefore imports nothing, not even `typing`, until a name of the API is asked for.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from chaos.api import run_experiment, run_experiments
    from chaos.recording.result import CheckResult, Result, Run, Suite
    from chaos.run.options import Options, Variant
    from chaos.spec.errors import InputError
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module("chaos.api"), name)


__all__ = [
    "CheckResult",
    "InputError",
    "Options",
    "Result",
    "Run",
    "Suite",
    "Variant",
    "run_experiment",
    "run_experiments",
]
