"""Other machines: network namespaces with clocks of their own, joined to each other and to nothing else."""

import subprocess
from contextlib import ExitStack, contextmanager


class Machine:
    def __init__(self, stack, address, clock_ahead=0):
        self.address = address
        # The namespaces last until this process's input is closed.
        holding = ["sh", "-c", "echo $$; read _"]
        own = ["unshare", "--net", "--time", f"--monotonic={clock_ahead}", "--fork"]
        holder = stack.enter_context(
            subprocess.Popen([*own, *holding], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        )
        self.pid = holder.stdout.readline().strip()
        self.ip("link set lo up")

    def command(self, *words):
        return ["nsenter", f"--target={self.pid}", "--net", "--time", *words]

    def ip(self, *lines):
        subprocess.run(self.command("ip", "-batch", "-"), input="\n".join(lines), text=True, check=True)

    def unplug(self):
        self.ip("link set wire down")


@contextmanager
def machines(*clocks_ahead):
    """The first has the switch. Each other one's clock is so many seconds ahead of its."""
    with ExitStack() as stack:
        first = Machine(stack, "192.0.2.1")
        first.ip("link add name switch type bridge", "addr add 192.0.2.1/24 dev switch", "link set switch up")
        others = [Machine(stack, f"192.0.2.{n}", ahead) for n, ahead in enumerate(clocks_ahead, 2)]
        for n, other in enumerate(others):
            first.ip(
                f"link add name port{n} type veth peer name wire netns {other.pid}",
                f"link set port{n} master switch up",
            )
            other.ip(f"addr add {other.address}/24 dev wire", "link set wire up")
        yield first, *others
