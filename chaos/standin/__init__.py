"""The stand-in: the application that a pod runs in place of the real service, in a process of its own.

Only `http1` knows the protocol of its requests and calls. The rest works on the types in `messages`.
"""
