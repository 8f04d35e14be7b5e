import sys

from chaos.load.startup import set_up

if __name__ == "__main__":
    # Other LOCUST_ variables may belong to the file's own arguments.
    set_up(ignored_variables=("LOCUST_SKIP_", "LOCUST_PLAYWRIGHT", "GEVENT_"))

    # It patches the standard library, which only works before anything else has imported that.
    import locust  # noqa: F401

    from chaos.load.locustfile.process import main

    sys.exit(main())
