"""`transcript` gives a player the text of their game, on every front."""

from harness import saved
from maps import HALL


def test_it_has_each_line_and_reply_in_order_across_connections(serve, connect, play):
    server = serve(HALL)
    player = connect(server)
    told = [f"> {line}\n{player.ask(line)}" for line in ["look", "note ñ; take ruby"] * 30]
    player.ask("wait")
    text = connect(server).ask("transcript")
    assert "\n".join(told).replace("ñ", "n") in text
    assert "> take ruby" not in play(["transcript"], name="bob").stdout


def test_a_terminal_has_it_too_and_a_new_game_starts_it_afresh(play):
    play(["1", "note first", "play tidewater", "note second", "wait"])
    text = play(["transcript"]).stdout
    assert "> note second" in text
    assert "note first" not in text
    assert "> note first" in play(["play earshot", "transcript"]).stdout
    assert "note first" not in play(["new game", "yes", "transcript"]).stdout
    assert "> note second" in play(["play tidewater", "transcript"]).stdout


def test_it_holds_no_password(serve, connect, data):
    player = connect(serve(HALL))
    for line in ("password Newsecret99", "Othersecret7", "Othersecret7", "wait"):
        player.ask(line)
    assert "secret" not in player.ask("transcript")
    assert not any(b"secret9" in part or b"secret7" in part for part in saved(data)[1].values())


def test_only_its_last_half_megabyte_is_kept(serve, connect, data):
    player = connect(serve(HALL))
    player.ask("note the very start")
    for _ in range(120):
        player.ask("; ".join(["help"] * 20))
    player.ask("wait")
    text = player.ask("transcript")
    assert "the very start" not in text
    assert text.endswith("> wait\nTime passes.")
    pages = [part for key, part in saved(data)[1].items() if key.startswith("transcript/")]
    assert 490_000 < len(text) < sum(map(len, pages)) < 510_000
