"""What the log tells an operator of a set-up that is not what was meant."""

import http.client
from contextlib import closing

from harness import ROOT, eventually, run


def test_the_start_names_the_saves_and_each_pack(serve, connect, data):
    server = serve(None, "--pack", ROOT / "content/example")
    assert f"Saves are in {data}/earshot.db. Players: 0. Passwords are off" in server.log()
    assert f"The pack {ROOT}/content/example is loaded" in server.log()
    connect(server)
    assert "Players: 1." in serve().log()


def test_a_service_needs_no_home(serve, connect):
    assert connect(serve(env={})).ask("turn") == "It is turn 1."
    assert "There is no home folder" in run("serve", "--port", 0, env={}).stderr


def test_a_name_with_no_password_is_logged_when_it_is_refused(serve, connect, play):
    play([], name="ann")
    server = serve(None, "--passwords", "on")
    player = connect(server, None)
    player.socket.sendall(b"ann\r\n")
    player.last_words()
    assert "ann was refused, from 127.0.0.1: it has no password" in server.log()


def test_a_host_name_that_is_refused_is_logged(serve):
    server = serve(None, "--web-port", 0)
    with closing(http.client.HTTPConnection("127.0.0.1", server.web_port)) as client:
        client.request("GET", "/", headers={"Host": "play.example.org"})
        assert client.getresponse().status == 403
    eventually(lambda: "for the host play.example.org was refused" in server.log())
