"""Copies of a long game, as it stood on each of its floors."""

import sqlite3
from contextlib import closing

from bot import hearing
from bot.connection import Connection, Server
from bot.game import play
from bot.plan import Plan

LAST_FLOOR = 12
SEEDS_TO_TRY = range(1, 50)


def copy_game(server: Server, source: str, names: list[str]) -> None:
    with closing(sqlite3.connect(f"{server.data}/earshot.db")) as database, database:
        for name in names:
            database.execute("INSERT INTO players (name, revision) VALUES (?, 1)", (name,))
            database.execute(
                "INSERT INTO parts SELECT ?, part, bytes FROM parts WHERE player = ?",
                (name, source),
            )


class Photographer(Connection):
    """Copies the game at the first quiet moment of each floor that has been explored a little."""

    def __init__(self, server: Server) -> None:
        super().__init__(server.port)
        self._server = server
        self._name = ""
        self._floor = 1
        self.copies: dict[int, str] = {}

    def ask(self, line: str) -> str:
        reply = super().ask(line)
        self._name = self._name or line
        self._floor, _ = hearing.floor_reached(reply) or (self._floor, "")
        # A fork is told only where it is quiet.
        if hearing.fork(reply) and self._floor not in self.copies:
            self.copies[self._floor] = f"{self._name} floor {self._floor}"
            copy_game(self._server, self._name, [self.copies[self._floor]])
        return reply


def long_games(server: Server, count: int) -> list[dict[int, str]]:
    """For each of the first games to reach the last floor, the name of its copy on each floor."""
    games = []
    for seed in SEEDS_TO_TRY:
        photographer = Photographer(server)
        play(photographer, seed, Plan())
        if len(photographer.copies) == LAST_FLOOR:
            games.append(photographer.copies)
        if len(games) == count:
            return games
    raise RuntimeError("too few of the bot's games reached the last floor")
