"""A Debian guest under QEMU. It can reach nothing, and is reached only from loopback."""

import re
import shlex
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "live"))
from harness import ROOT, Player

# As the guest sees whoever comes through QEMU.
OUTSIDE = "10.0.2.2"
SHELL, OWN_TELNET, TELNET, WEB, TLS, NGINX = 2300, 2400, 4000, 4080, 4443, 80
BLOCK = re.compile(r"<!-- guest: (\S+) -->\n```\w+\n(.*?)^```", re.DOTALL | re.MULTILINE)
PAGE = dict(BLOCK.findall((ROOT / "docs/hosting.md").read_text()))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def patiently(attempt):
    """Emulation is slow, and QEMU takes a connection whether or not the guest will."""
    for _ in range(600):
        with suppress(OSError):
            return attempt()
        time.sleep(0.5)
    return attempt()


class Guest:
    def __init__(self, work, folder):
        self.work, self.folder = work, folder
        subprocess.run(["cp", "--sparse=always", work / "disk.img", folder], check=True)
        self.ports = {port: free_port() for port in (SHELL, OWN_TELNET, TELNET, WEB, TLS, NGINX)}
        self.boot()

    def boot(self):
        forwards = [f"hostfwd=tcp:127.0.0.1:{ours}-:{its}" for its, ours in self.ports.items()]
        options = {
            "-accel": "tcg",
            "-m": "1536",
            "-smp": "2",
            "-display": "none",
            "-serial": f"file:{self.folder}/console.log",
            "-kernel": next(self.work.glob("root/boot/vmlinuz-*")),
            "-initrd": next(self.work.glob("root/boot/initrd.img-*")),
            "-append": "root=/dev/vda rw console=ttyS0 net.ifnames=0 quiet",
            "-drive": f"file={self.folder}/disk.img,format=raw,if=virtio",
            "-nic": ",".join(["user,model=virtio-net-pci,restrict=on", *forwards]),
        }
        words = [word for option in options.items() for word in option]
        self.process = subprocess.Popen(["qemu-system-x86_64", *words])
        patiently(lambda: self.run("true", seconds=5))

    def cut_power(self):
        self.process.kill()
        self.process.wait()

    def run(self, script, folder="/srv", status=0, seconds=900):
        """Gives what the lines print. They stop at the first that fails."""
        line = (
            f"cd {folder} && bash -ec {shlex.quote(script)} </dev/null 2>&1; echo status $?; exit\n"
        )
        with socket.create_connection(("127.0.0.1", self.ports[SHELL]), seconds) as shell:
            shell.sendall(line.encode())
            with shell.makefile() as answer:
                printed, found, exited = answer.read().rpartition("status ")
        if not found:
            raise ConnectionError("the guest is not up")
        assert int(exited) == status, f"{script}\n{printed}"
        return printed

    def write(self, file, text):
        self.run(f"printf %s {shlex.quote(text)} >{file}")

    def player(self, *lines, port=OWN_TELNET, tls=None):
        """One who has typed these lines, and is hung up on when the block ends."""
        player = patiently(lambda: Player(self.ports[port], None, tls))
        player.opening = [player.ask(line) for line in lines][-1]
        return closing(player)
