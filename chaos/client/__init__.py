"""The HTTP/1.1 client of the load and of the stand-ins. It runs on gevent's event loop or on asyncio's."""
