"""The server on loopback, and a telnet connection to it."""

import re
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import DEVNULL, PIPE
from typing import TextIO

ASK_MARK = b"\xff\xfd\x06"
MARK = b"\xff\xfb\x06"
TELNET_COMMAND = re.compile(rb"\xff\xfa.*?\xff\xf0|\xff[\xfb-\xfe].|\xff[\xef-\xf9]", re.DOTALL)
SECONDS_TO_ANSWER = 20


@contextmanager
def serve(program: str) -> Iterator[int]:
    """Runs the server with a data folder of its own, and gives its port."""
    with tempfile.TemporaryDirectory(prefix="earshot-bot-") as data:
        command = [program, "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as process:
            try:
                banner = process.stdout.readline() if process.stdout else ""
                if not banner:
                    raise ConnectionError(f"{program} did not start")
                yield int(banner.split()[-1])
            finally:
                process.kill()


class Connection:
    """Each line is followed by a telnet timing mark, whose answer ends the reply."""

    def __init__(self, port: int, log: TextIO | None) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port), timeout=SECONDS_TO_ANSWER)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._log = log

    def ask(self, line: str) -> str:
        self._socket.sendall(line.encode() + b"\r\n" + ASK_MARK)
        data = b""
        while MARK not in data:
            received = self._socket.recv(65536)
            if not received:
                raise ConnectionError("the server closed the connection")
            data += received
        reply = TELNET_COMMAND.sub(b"", data).decode().replace("\r\n", "\n").strip()
        if self._log:
            self._log.write(f"> {line}\n{reply}\n")
        return reply

    def close(self) -> None:
        self._socket.close()
