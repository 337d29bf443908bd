"""Fixtures that keep each test's files, servers and connections to itself."""

import ctypes
from contextlib import ExitStack

import pytest
from harness import Player, Server, run


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def write(tmp_path):
    """Writes a text or bytes to a file in the test's folder, and returns its path."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(data, write, cleanup):
    """Starts a server on the test's data folder, with `lua` as its map if that is given."""

    def start(lua=None, *options, **process_options):
        drawn = ["--map", write("map.lua", lua)] if lua else []
        return cleanup.enter_context(Server(data, "--seed", 1, *drawn, *options, **process_options))

    return start


@pytest.fixture
def connect(cleanup):
    def open_connection(server, name="tester", tls=None):
        player = Player(server.tls_port if tls else server.port, name, tls)
        cleanup.callback(player.close)
        return player

    return open_connection


@pytest.fixture
def play(data):
    """Pipes commands to `earshot play`."""

    def pipe(commands, *options, name="tester", **process_options):
        arguments = ["play", "--data", data, "--name", name, "--seed", 1, *options]
        return run(*arguments, stdin="".join(f"{line}\n" for line in commands), **process_options)

    return pipe


@pytest.fixture
def operate(data):
    return lambda command, *words, **options: run(command, "--data", data, *words, **options)


@pytest.fixture
def unprivileged():
    """A `preexec_fn` after which even root is bound by the modes of files."""
    libc = ctypes.CDLL(None)
    drop_capability, override_modes, read_anything = 24, 1, 2

    def drop():
        for capability in (override_modes, read_anything):
            libc.prctl(drop_capability, capability, 0, 0, 0)

    return drop
