"""Whether a port speaks HTTP."""

from chaos.spec.service import Protocol

NOT_HTTP = "not plain HTTP"

_HTTP: dict[str, Protocol] = {
    "http": "http",
    "http2": "http2",
    "kubernetes.io/h2c": "http2",
    "kubernetes.io/ws": "http",
    "grpc": "grpc",
}
_OPAQUE = {"tcp", "udp", "tls", "https", "mongo", "mysql", "redis"}
# If a port's name gives no protocol, Istio detects it from the traffic. It would find no HTTP on these.
_STORES = {
    *("mongodb", "mariadb", "postgres", "postgresql", "valkey", "memcached", "rabbitmq", "amqp", "kafka"),
    *("zookeeper", "cassandra", "nats", "smtp", "mongo", "mysql", "redis"),
}
_STORE_PORTS = {25, 1433, 1521, 2181, 3306, 4222, 5432, 5672, 6379, 9042, 9092, 11211, 27017}


def protocol_of(number: int, name: str = "") -> Protocol | None:
    """`name` is an appProtocol, or a port's name such as http-web. Returns None if the port is not HTTP."""
    name = name.lower()
    word = name if name in _HTTP else name.partition("-")[0]
    if word in _HTTP:
        return _HTTP[word]
    return None if word in _OPAQUE or word in _STORES or number in _STORE_PORTS else "http"


def is_opaque(name: str) -> bool:
    """Whether a port of this name or appProtocol is one on which Istio does not even look for HTTP."""
    return name.lower().partition("-")[0] in _OPAQUE


def is_store(image: str) -> bool:
    """Whether an image, or a service that is named after one, is a database, a cache or a queue."""
    return image.rpartition("/")[2].partition(":")[0].partition("@")[0].removeprefix("cp-") in _STORES
