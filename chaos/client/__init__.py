"""The HTTP/1.1 client with which the load and the stand-ins send, each on its own event loop."""
