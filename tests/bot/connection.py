"""The server on loopback, and a telnet connection to it."""

import os
import re
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import TextIO

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("EARSHOT", ROOT / "build" / "earshot"))
ASK_MARK = b"\xff\xfd\x06"
MARK = b"\xff\xfb\x06"
TELNET_COMMAND = re.compile(rb"\xff\xfa.*?\xff\xf0|\xff[\xfb-\xfe].|\xff[\xef-\xf9]", re.DOTALL)
SECONDS_TO_ANSWER = 20


@dataclass(frozen=True)
class Server:
    port: int
    process_id: int
    data: Path | None = None


@contextmanager
def listening(*command: str | Path) -> Iterator[Server]:
    """Runs a program whose first line ends with its port."""
    with subprocess.Popen(command, stdout=PIPE, stderr=DEVNULL, text=True) as process:
        try:
            banner = process.stdout.readline() if process.stdout else ""
            if not banner:
                raise ConnectionError(f"{command[0]} did not start")
            yield Server(int(banner.split()[-1]), process.pid)
        finally:
            process.kill()


@contextmanager
def serve(*options: str | Path) -> Iterator[Server]:
    """Runs the game's server, with a data folder of its own."""
    with (
        tempfile.TemporaryDirectory(prefix="earshot-bot-") as data,
        listening(PROGRAM, "serve", "--port", "0", "--data", data, *options) as server,
    ):
        yield Server(server.port, server.process_id, Path(data))


def text_of(data: bytes) -> str:
    return TELNET_COMMAND.sub(b"", data).decode().replace("\r\n", "\n").strip()


class Connection:
    """Each line is followed by a telnet timing mark, whose answer ends the reply."""

    def __init__(self, port: int, log: TextIO | None = None) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=SECONDS_TO_ANSWER)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._log = log

    def exchange(self, line: str) -> bytes:
        self.socket.sendall(line.encode() + b"\r\n" + ASK_MARK)
        data = b""
        while MARK not in data:
            received = self.socket.recv(65536)
            if not received:
                raise ConnectionError("the server closed the connection")
            data += received
        return data

    def ask(self, line: str) -> str:
        reply = text_of(self.exchange(line))
        if self._log:
            self._log.write(f"> {line}\n{reply}\n")
        return reply

    def close(self) -> None:
        self.socket.close()
