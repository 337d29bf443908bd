"""docs/hosting.md, by its own lines. scripts/check-guest makes the guest, and runs this."""

import os
import random
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from guest import NGINX, OUTSIDE, PAGE, TELNET, TLS, WEB, Guest, patiently
from harness import turn_of
from websocket import NAME, WebSocket

CUTS = int(os.environ.get("EARSHOT_CUTS", "20"))
PASSWORD = "plum tiger"
NEW, BACK = ("ann", PASSWORD, PASSWORD), ("ann", PASSWORD)


class Service:
    backup, restore = PAGE["backup"], PAGE["restore"]
    players = "earshot players --data /var/lib/earshot"

    def __init__(self, guest):
        self.guest = guest

    def run(self, script, **options):
        return self.guest.run(script, **options)

    def install(self, release):
        stand_in = f"rm -rf build; mkdir build; cp {release}/*.deb build"
        self.run(PAGE["install"].replace("scripts/package", stand_in))

    def install_old(self):
        # That release's service cannot start without this.
        self.run("systemctl set-environment HOME=/")
        self.install("released")
        self.run("systemctl unset-environment HOME")

    def upgrade(self):
        self.install("today")

    def log(self):
        return self.run("journalctl -u earshot -o cat")


class Container(Service):
    backup, restore = PAGE["docker-backup"], PAGE["docker-restore"]
    players = PAGE["docker-players"]

    def run(self, script, **options):
        return self.guest.run(script, folder="/srv/today/docker", **options)

    def install(self, release):
        self.run(f"systemctl enable --now docker; docker load -i /srv/{release}/image.tar")
        self.guest.run(PAGE["docker-up"], folder=f"/srv/{release}/docker")

    def install_old(self):
        self.install("released")

    def upgrade(self):
        stand_in = "docker load -i ../image.tar"
        self.run(PAGE["docker-upgrade"].replace("docker compose build", stand_in))

    def log(self):
        return self.run("docker compose logs")


@pytest.fixture
def guest(tmp_path):
    guest = Guest(Path(os.environ["EARSHOT_GUEST"]), tmp_path)
    yield guest
    guest.cut_power()
    (tmp_path / "disk.img").unlink()


@pytest.fixture(params=[Service, Container])
def host(request, guest):
    return request.param(guest)


def test_an_upgrade_and_three_restores(host, guest):
    host.install_old()
    with guest.player(*NEW) as ann:
        ann.ask("note from the old release")
    host.upgrade()
    with guest.player(*BACK) as ann:
        assert "from the old release" in ann.ask("notes")
        assert "1 player, 1 connected" in host.run(host.players)
    assert "The old ones are kept in" in host.log()
    for number in range(3):
        with guest.player(*BACK) as ann:
            ann.ask(f"note before copy {number}")
            assert "and checked: 1 player" in host.run(host.backup)
            ann.ask("note too late")
            assert "exists already" in host.run(host.backup, status=1)
            (restore,) = [line for line in host.restore.splitlines() if "restore" in line]
            assert "Stop the server first" in host.run(restore, status=1)
        assert "What was there is kept in" in host.run(host.restore)
        host.run("rm copy.db")
        with guest.player(*BACK) as ann:
            notes = ann.ask("notes")
        assert f"before copy {number}" in notes
        assert "too late" not in notes


def play_until_cut_off(player, answered, name):
    """Each line is a commit, and the last that was answered is noted. No monster can stop this."""
    with suppress(OSError):
        while True:
            assert "stands for" in player.ask(f"alias count {answered[name] + 1}")
            answered[name] += 1


def test_no_answered_turn_is_lost_to_a_power_cut(host, guest):
    host.install(os.environ.get("EARSHOT_RELEASE", "today"))
    dice = random.Random(1)
    answered = {"bob": 0, "cy": 0}
    for name in ("ann", *answered):
        with guest.player(name, PASSWORD, PASSWORD, "set mode gentle", "alias count 0"):
            pass
    # What the set-up wrote is not what is being tried.
    guest.run("sync")
    turn = 1
    for cut in range(CUTS + 1):
        with ExitStack() as stack, ThreadPoolExecutor() as pool:
            ann, *others = [
                stack.enter_context(guest.player(name, PASSWORD)) for name in ("ann", *answered)
            ]
            assert turn_of(ann) == turn
            for name, player in zip(answered, others, strict=True):
                kept = int(player.ask("alias count").split()[-1].rstrip("."))
                assert kept - answered[name] in (0, 1)
                answered[name] = kept
            if cut == CUTS:
                break
            games = [
                pool.submit(play_until_cut_off, player, answered, name)
                for name, player in zip(answered, others, strict=True)
            ]
            try:
                time.sleep(dice.uniform(0.5, 4))
                ann.ask("wait")
                before, turn = turn, turn_of(ann)
                assert turn > before
            finally:
                guest.cut_power()
            for game in games:
                game.result()
        guest.boot()
    print(f"{CUTS} cuts, to turn {turn}, among {sum(answered.values())} other commits.")
    assert "and checked: 3 players" in host.run(host.backup)


def test_the_service_takes_up_a_renewed_certificate_and_drops_no_one(guest):
    def renew():
        """As certbot leaves it: links, to files that only root can reach."""
        archive, live = "/etc/letsencrypt/archive", f"/etc/letsencrypt/live/{NAME}"
        guest.run(f"umask 077; mkdir -p {archive} {live}; cd {archive}\n{PAGE['certificate']}")
        guest.run(f"ln -sf {archive}/*.pem {live}")
        trust = ssl.create_default_context(cadata=guest.run(f"cat {live}/fullchain.pem"))
        trust.check_hostname = False
        return trust

    Service(guest).install("today")
    with guest.player(*NEW) as ann:
        guest.run(PAGE["reload"])
        assert turn_of(ann) == 1
    trust = renew()
    guest.write("/etc/default/earshot", PAGE["defaults"])
    guest.run("systemctl restart earshot")
    with guest.player(*BACK, port=TLS, tls=trust) as ann:
        trust = renew()
        guest.run(PAGE["reload"])
        page = patiently(lambda: WebSocket(guest.ports[WEB], tls=trust))
        assert "Choose a password" in page.ask("bob")
        assert turn_of(ann) == 1
    assert WebSocket(guest.ports[WEB]).status == 307
    assert "denied" in guest.run("sudo -u nobody cat /run/earshot/privkey.pem", status=1)


def test_the_container_is_healthy_and_knows_each_players_address(guest):
    host = Container(guest)
    host.install("today")
    health = "docker inspect -f {{.State.Health.Status}} earshot-earshot-1"
    assert host.run(health).strip() == "healthy"
    with guest.player(*NEW):
        assert "ann is a new player, from 172." in host.log()
    guest.write("/srv/today/docker/.env", PAGE["docker-settings"])
    guest.write("/etc/nginx/sites-enabled/default", f"server {{ listen 80; {PAGE['nginx']} }}")
    host.run(f"systemctl start nginx\n{PAGE['docker-up']}")
    with guest.player("bob", PASSWORD, PASSWORD, port=TELNET):
        WebSocket(guest.ports[NGINX], "X-Forwarded-For: 192.0.2.1").ask("cy", PASSWORD, PASSWORD)
    for name in ("bob", "cy"):
        assert f"{name} is a new player, from {OUTSIDE}" in host.log()
    host.run("docker compose kill -s STOP")
    host.run("docker compose exec earshot health || exit 1", status=1)
