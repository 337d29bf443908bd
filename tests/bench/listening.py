"""Speaks the bot's games."""

import re
from collections import Counter, defaultdict

from bench.figures import Figures, median, percentile
from bench.recording import Recorder, Told
from bench.speech import seconds_of
from bot.connection import serve
from bot.game import play

COSTLIEST = 10


def record(seeds: list[int], verbosity: str) -> tuple[list[list[Told]], int]:
    """Each game's replies, and how many were won."""
    games, wins = [], 0
    with serve() as server:
        for seed in seeds:
            recorder = Recorder(server.port)
            outcome = play(recorder, seed, verbosity=verbosity)
            if outcome.stuck:
                raise RuntimeError(f"seed {seed} is stuck: {outcome.stuck}")
            games.append(recorder.told)
            wins += outcome.won
    return games, wins


def up_to_danger(told: Told) -> str:
    """The reply as far as the end of a new danger's name, or all of it if none is named."""
    # Plurals change the ends of words, as "church mice" and "kelpies" do.
    names = [
        r"\w* ".join([re.escape(first[:-1]), *(re.escape(word[0]) for word in rest)])
        for first, *rest in map(str.split, told.dangers)
    ]
    found = re.search(rf"(?i)\b({'|'.join(names)})\w*", told.reply)
    return told.reply[: found.end()] if found else told.reply


def tell_floors(games: list[list[Told]], seconds: dict[str, float]) -> None:
    visits: dict[int, list[float]] = defaultdict(list)
    for game in games:
        for floor in {told.floor for told in game}:
            visits[floor].append(sum(seconds[told.reply] for told in game if told.floor == floor))
    for floor, spent in sorted(visits.items()):
        print(f"  Floor {floor}, {median(spent):.0f} seconds, the median of {len(spent)} games.")


def tell_costliest(replies: list[Told]) -> None:
    """Sentences that differ only in numbers, door letters or compass points count as one."""
    by_shape: dict[str, Counter[str]] = defaultdict(Counter)
    for told in replies:
        for sentence in re.split(r"(?<=[.?])\s+", told.reply):
            shape = re.sub(r"\d+|\b[A-Z]\b(?=[,.])|(?i:north|south|east|west)+", "_", sentence)
            by_shape[re.sub(r"(_, )+", "", shape)][sentence] += 1
    common = sorted(by_shape.values(), key=lambda said: -sum(map(len, said.elements())))
    common = common[: 3 * COSTLIEST]
    seconds = seconds_of(sentence for said in common for sentence in said)
    costs = [(sum(seconds[sentence] for sentence in said.elements()), said) for said in common]
    for cost, said in sorted(costs, key=lambda entry: -entry[0])[:COSTLIEST]:
        print(f"  {cost:.0f} seconds, {said.total()} times: {said.most_common(1)[0][0]}")


def listen(verbosity: str, seeds: list[int]) -> tuple[list[Told], list[float], int]:
    games, wins = record(seeds, verbosity)
    replies = [told for game in games for told in game]
    seconds = seconds_of(told.reply for told in replies)
    lengths = [seconds[told.reply] for told in replies]
    print(
        f"In {verbosity}, {len(games)} games had {len(replies)} replies that took game time, "
        f"and {sum(lengths):.0f} seconds of speech. The longest took {max(lengths):.1f} seconds."
    )
    tell_floors(games, seconds)
    print("The sentences that cost the most:")
    tell_costliest(replies)
    return replies, lengths, wins


def measure(figures: Figures, seeds: list[int]) -> None:
    _, lengths, normal_wins = listen("normal", seeds)
    figures.at_most("normal, median reply", median(lengths), "seconds", 10)
    figures.at_most("normal, 95th percentile", percentile(lengths, 95), "seconds", 20)

    replies, lengths, wins = listen("brief", seeds)
    figures.at_most("brief, median reply", median(lengths), "seconds", 5.5)
    figures.at_least("brief, games won", wins, f"of {len(seeds)}", normal_wins)
    openings = [up_to_danger(told) for told in replies if told.dangers]
    seconds = seconds_of(openings)
    quick = sum(seconds[opening] <= 2 for opening in openings)
    what = f"brief, of {len(openings)} new dangers, named within 2 seconds"
    figures.at_least(what, 100 * quick / len(openings), "percent", 95)
