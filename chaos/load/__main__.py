import os
import sys

from chaos.load.startup import set_up

if __name__ == "__main__":
    set_up(ignored_variables=("LOCUST_", "GEVENT_"))
    # Nothing here blocks on the standard library, and patching it is a quarter of Locust's import time.
    os.environ["LOCUST_SKIP_MONKEY_PATCH"] = "1"

    from chaos.load.process import main

    sys.exit(main())
