"""A rule's retries, or Istio's default ones, as an Envoy RetryPolicy."""

from collections.abc import Sequence

from chaos.policy.defaults import RETRIES, RETRY_ON, Config, IstioVersion, has_old_retries
from chaos.policy.envoy.proto import duration, message, typed
from chaos.policy.istio.retries import Retries

_BY_STATUS = "retriable-status-codes"


def default_retry_on(version: IstioVersion) -> str:
    """As one would write it in `retryOn`."""
    return f"{RETRY_ON},503" if has_old_retries(version) else RETRY_ON


def retry_policy(written: Retries | None, version: IstioVersion, *, is_sticky: bool = False) -> Config | None:
    retries = written or Retries(attempts=RETRIES)
    if not retries.attempts:
        return None
    moves_on = not is_sticky if retries.retryIgnorePreviousHosts is None else retries.retryIgnorePreviousHosts
    previous_hosts = {
        "name": "envoy.retry_host_predicates.previous_hosts",
        "typed_config": typed("extensions.retry.host.previous_hosts.v3.PreviousHostsPredicate"),
    }
    previous_priorities = {
        "name": "envoy.retry_priorities.previous_priorities",
        "typed_config": typed(
            "extensions.retry.priority.previous_priorities.v3.PreviousPrioritiesConfig", update_frequency=2
        ),
    }
    return message(
        num_retries=retries.attempts,
        **_conditions((retries.retryOn or default_retry_on(version)).split(",")),
        per_try_timeout=duration(retries.perTryTimeout),
        retry_back_off=retries.backoff and {"base_interval": duration(retries.backoff)},
        retry_host_predicate=[previous_hosts] if moves_on else None,
        host_selection_retry_max_attempts=5,
        retry_priority=previous_priorities if retries.retryRemoteLocalities else None,
    )


def _conditions(tokens: Sequence[str]) -> Config:
    statuses = [int(token) for token in tokens if token.isdecimal()]
    conditions = [token for token in tokens if not token.isdecimal()]
    if statuses and _BY_STATUS not in conditions:
        conditions.append(_BY_STATUS)
    return message(retry_on=",".join(conditions), retriable_status_codes=statuses)


def retrying_also(policy: Config | None, retries: int, conditions: Sequence[str]) -> Config:
    """With at least so many retries, and on these conditions too. They are spelt as in `retryOn`."""
    own = (
        [*policy["retry_on"].split(","), *map(str, policy.get("retriable_status_codes", ()))]
        if policy
        else []
    )
    policy = policy or retry_policy(Retries(attempts=retries), None) or {}
    return (
        policy
        | _conditions(list(dict.fromkeys([*own, *conditions])))
        | {"num_retries": max(retries, policy["num_retries"])}
    )


def inbound_retry_policy(version: IstioVersion, protocol: str) -> Config | None:
    if has_old_retries(version) or protocol == "grpc":
        return None
    return {"num_retries": RETRIES, "retry_on": "reset-before-request"}
