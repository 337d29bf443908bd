"""Telnet's bytes by name, and readers for what the server sends."""

import json
import re

WILL, WONT, DO, DONT = b"\xff\xfb", b"\xff\xfc", b"\xff\xfd", b"\xff\xfe"
SB, SE, GO_AHEAD, END_OF_RECORD = b"\xff\xfa", b"\xff\xf0", b"\xff\xf9", b"\xff\xef"
ECHO, SGA, TTYPE, EOR = b"\x01", b"\x03", b"\x18", b"\x19"
NAWS, CHARSET, GMCP = b"\x1f", b"\x2a", b"\xc9"
ASK_TYPE = SB + TTYPE + b"\x01" + SE
OFFERS = [DO + NAWS, WILL + EOR, WILL + CHARSET, WILL + GMCP]


def sub(option, payload):
    return SB + option + payload + SE


def terminal_type(name):
    return sub(TTYPE, b"\x00" + name.encode())


def gmcp_in(received):
    """Each GMCP message, as its name and its decoded body."""
    bodies = re.findall(rb"\xff\xfa\xc9(.*?)\xff\xf0", received, re.DOTALL)
    parts = (body.decode("ascii").partition(" ") for body in bodies)
    return [(name, json.loads(body) if body else None) for name, _, body in parts]
