"""A password at a real terminal, which echoes what is typed and can recall it."""

import io

import pexpect
from harness import PROGRAM

UP = "\x1b[A"


def test_a_terminal_neither_shows_nor_recalls_a_password(data, serve, connect):
    arguments = ["play", "--data", str(data), "--name", "Ann"]
    with pexpect.spawn(PROGRAM, arguments, encoding="utf-8") as terminal:
        terminal.expect("help")
        terminal.sendline("password plum shown")
        terminal.expect("Choose a new password")
        terminal.logfile_read = shown = io.StringIO()
        for answer in ("again", "is set"):
            terminal.sendline("plum hidden")
            terminal.expect(answer)
        terminal.sendline("turn")
        terminal.expect("It is turn 1")
        terminal.sendline(UP * 3)
        terminal.expect("It is turn 1")
    assert "plum" not in shown.getvalue()
    assert connect(serve(), "Ann").ask("plum hidden").startswith("Welcome back")
