"""A small WebSocket client, on loopback."""

import base64
import socket

NAME = "play.example.org"
TEXT, PING = 1, 9


class WebSocket:
    def __init__(self, port, *headers, name=NAME, path="/play", source="127.0.0.1", tls=None):
        self.socket = socket.create_connection(("127.0.0.1", port), 60, (source, 0))
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_hostname="localhost")
        self.stream = self.socket.makefile("rb")
        lines = [
            f"GET {path} HTTP/1.1",
            f"Host: {name}:{port}",
            "Upgrade: websocket",
            "Connection: Upgrade",
            "Sec-WebSocket-Version: 13",
            f"Sec-WebSocket-Key: {base64.b64encode(bytes(16)).decode()}",
        ]
        self.socket.sendall("\r\n".join([*lines, *headers, "", ""]).encode())
        self.status = int(self.stream.readline().split()[1])
        while self.stream.readline().strip():
            pass
        self.greeting = self.frame()[1] if self.status == 101 else None

    def frame(self):
        kind, size = self.stream.read(2)
        if size == 126:
            size = int.from_bytes(self.stream.read(2), "big")
        return kind & 15, self.stream.read(size).decode()

    def ask(self, *lines):
        """Gives the answer to the last."""
        for line in lines:
            self.socket.sendall(bytes([0x80 | TEXT, 0x80 | len(line), 0, 0, 0, 0]) + line.encode())
            answer = self.frame()[1]
        return answer
