"""The real program, and a telnet client for it, on loopback."""

import os
import re
import socket
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("EARSHOT", str(ROOT / "build/earshot"))
TIMING_MARK = b"\xff\xfd\x06"
MARK_ANSWER = b"\xff\xfb\x06"
TELNET_COMMAND = re.compile(rb"\xff\xfa.*?\xff\xf0|\xff[\xfb-\xfe].|\xff[\xef-\xf9]", re.DOTALL)


def run(*arguments, stdin="", **options):
    """Runs the program to its end."""
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, text=True, timeout=300, check=False, **options
    )


class Server:
    """`earshot serve` on a free port. Its data folder outlives a restart."""

    def __init__(self, data, *options, **process_options):
        self.process_options = process_options
        self.data = Path(data)
        self.options = [str(option) for option in options]
        self.log_file = tempfile.TemporaryFile()  # noqa: SIM115
        self.start()

    def start(self):
        command = [PROGRAM, "serve", "--port", "0", "--data", str(self.data), *self.options]
        options = {"stderr": self.log_file, **self.process_options}
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options)
        self.banner = self.process.stdout.readline()
        assert self.banner, f"the server did not start: {self.log()}"
        self.port = int(self.banner.split()[-1])
        if "--web-port" in self.options:
            self.web_port = int(self.process.stdout.readline().split(":")[-1].strip("/\n"))
        if "--tls-port" in self.options:
            self.tls_port = int(self.process.stdout.readline().split()[-1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def log(self):
        return os.pread(self.log_file.fileno(), 1 << 24, 0).decode()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.log_file.close()


class Player:
    """One connection. It answers no negotiation, and ends each exchange with a timing mark."""

    def __init__(self, port, name="tester", tls=None, host="127.0.0.1"):
        self.socket = socket.create_connection((host, port), timeout=60)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_hostname="localhost")
        self.unread = b""
        self.greeting = self.exchange(b"")
        self.opening = self.ask(name) if name else ""

    def exchange(self, data):
        """Sends bytes, and returns all the bytes that answer them."""
        self.socket.sendall(data + TIMING_MARK)
        return self.until_mark()

    def until_mark(self):
        while MARK_ANSWER not in self.unread:
            received = self.socket.recv(65536)
            if not received:
                raise ConnectionError(f"closed after {self.unread!r}")
            self.unread += received
        answer, _, self.unread = self.unread.partition(MARK_ANSWER)
        return answer

    def ask(self, line):
        return text_of(self.exchange(line.encode() + b"\r\n"))

    def last_words(self):
        """All that arrives until the server closes the connection."""
        while received := self.socket.recv(65536):
            self.unread += received
        return text_of(self.unread)

    def close(self):
        self.socket.close()


def text_of(data):
    return TELNET_COMMAND.sub(b"", data).decode().replace("\r\n", "\n").strip()


def turn_of(player):
    return int(player.ask("turn").removeprefix("It is turn ").rstrip(".").replace(",", ""))


def query(data, sql, *values):
    with closing(sqlite3.connect(data / "earshot.db")) as database, database:
        return database.execute(sql, values).fetchall()


def saved(data, name="tester"):
    """A player's revision, and the parts of the save."""
    ((revision,),) = query(data, "SELECT revision FROM players WHERE name = ?", name)
    return revision, dict(query(data, "SELECT part, bytes FROM parts WHERE player = ?", name))


def rewrite(data, part, content, name="tester"):
    """Replaces one part of a save."""
    query(data, "REPLACE INTO parts VALUES (?, ?, ?)", name, part, content)


def refusal(result):
    assert (result.returncode, result.stdout) == (1, "")
    return result.stderr.strip()


def eventually(holds):
    """Waits for something that another process is about to do."""
    for _ in range(6000):
        if holds():
            return
        time.sleep(0.01)
    raise AssertionError("it never came about")
