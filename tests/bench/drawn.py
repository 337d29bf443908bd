"""Games on floors that a benchmark draws."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.connection import Connection, serve


@contextmanager
def playing_on(rows: list[str], fields: str = "", content: str = "") -> Iterator[Connection]:
    with tempfile.TemporaryDirectory(prefix="earshot-bench-") as folder:
        file = Path(folder, "floor.lua")
        drawing = "\n".join(rows)
        file.write_text(f'{content}floor {{ name = "bench", map = [[\n{drawing}]], {fields} }}')
        with (
            serve("--map", file, "--seed", "1") as server,
            closing(Connection(server.port)) as hero,
        ):
            hero.ask("bench")
            yield hero
