"""A service's `token_bucket` as Envoy's local rate limit filter."""

from fractions import Fraction

from chaos.policy.defaults import Config
from chaos.policy.envoy.proto import typed
from chaos.spec.sidecar import TokenBucket


def token_bucket_filter(bucket: TokenBucket) -> Config:
    # Envoy takes whole tokens for each interval, and adds them smoothly at the rate that the two come to.
    rate = Fraction(round(bucket.rate * 1000), 1000)
    always = {"default_value": {"numerator": 100}, "runtime_key": "none"}
    config = typed(
        "extensions.filters.http.local_ratelimit.v3.LocalRateLimit",
        stat_prefix="token_bucket",
        token_bucket={
            "max_tokens": bucket.size,
            "tokens_per_fill": rate.numerator,
            "fill_interval": f"{rate.denominator}s",
        },
        filter_enabled=always,
        filter_enforced=always,
    )
    return {"name": "envoy.filters.http.local_ratelimit", "typed_config": config}
