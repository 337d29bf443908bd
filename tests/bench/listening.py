"""Speaks the bot's games."""

import re
from collections import Counter, defaultdict
from statistics import mean

from bench.figures import Figures, median, percentile
from bench.recording import Recorder, Told
from bench.speech import seconds_of
from bot import hearing
from bot.connection import serve
from bot.game import Outcome, play
from bot.plan import Plan, calling_for
from bot.report import questions_for_each_act

COSTLIEST = 10
MINUTES_TO_WIN = {"normal": 60, "brief": 40}
SECONDS_A_FORK = 10


def from_start_to_end(game: list[Told]) -> list[Told]:
    """Without the logging in, and the count of the pack afterward."""
    starts = [index for index, told in enumerate(game) if "You are a " in told.reply]
    end = next(index for index, told in enumerate(game) if hearing.ending(told.reply))
    return game[starts[1] : end + 1]


def record(seeds: list[int], verbosity: str) -> tuple[list[list[Told]], list[Outcome]]:
    games, outcomes = [], []
    with serve() as server:
        for seed in seeds:
            recorder = Recorder(server.port)
            outcome = play(recorder, seed, Plan(calling=calling_for(seed), verbosity=verbosity))
            if outcome.stuck:
                raise RuntimeError(f"seed {seed} is stuck: {outcome.stuck}")
            games.append(from_start_to_end(recorder.told))
            outcomes.append(outcome)
    return games, outcomes


def up_to_danger(told: Told) -> str:
    """The reply as far as the end of a new danger's name, or all of it if none is named."""
    # Plurals change the ends of words, as "church mice" and "kelpies" do.
    names = [
        r"\w* ".join([re.escape(first[:-1]), *(re.escape(word[0]) for word in rest)])
        for first, *rest in map(str.split, told.dangers)
    ]
    # Brief shortens a name that it has told already, as in "Bearer could kill."
    names += [re.escape(name.split()[-1][:-1]) for name in told.dangers]
    names += ["mice" for name in told.dangers if name.endswith("mouse")]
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


def listen(figures: Figures, verbosity: str, seeds: list[int]) -> list[Told]:
    """A game's speech is all that the bot heard, with refusals and the answers to its questions."""
    games, outcomes = record(seeds, verbosity)
    replies = [told for game in games for told in game]
    seconds = seconds_of(told.reply for told in replies)
    minutes = [sum(seconds[told.reply] for told in game) / 60 for game in games]
    won = [spent for outcome, spent in zip(outcomes, minutes, strict=True) if outcome.won]
    if not won:
        raise RuntimeError("the bot won on none of these seeds")
    print(f"In {verbosity}, a game took {mean(minutes):.0f} minutes of speech on average.")
    print(f"The {len(won)} that were won took from {min(won):.0f} to {max(won):.0f}.")
    figures.at_most(f"{verbosity}, a won game", mean(won), "minutes", MINUTES_TO_WIN[verbosity])
    tell_floors(games, seconds)
    print("The sentences that cost the most:")
    tell_costliest(replies)
    figures.at_most(
        f"{verbosity}, for each act", questions_for_each_act(outcomes), "questions", 0.25
    )
    return replies


def measure_dangers(figures: Figures, replies: list[Told]) -> None:
    openings = [up_to_danger(told) for told in replies if told.dangers]
    seconds = seconds_of(openings)
    quick = sum(seconds[opening] <= 2 for opening in openings)
    what = f"brief, of {len(openings)} new dangers, named within 2 seconds"
    figures.at_least(what, 100 * quick / len(openings), "percent", 99)


def measure_forks(figures: Figures, replies: list[Told]) -> None:
    ways = (hearing.fork(told.reply) for told in replies)
    forks = [
        "\n".join(f"Door {door}, {heard}." for door, heard in doors.items())
        for doors in ways
        if doors
    ]
    seconds = seconds_of(forks)
    lengths = [seconds[fork] for fork in forks]
    print(f"Of {len(forks)} forks, the median took {median(lengths):.1f} seconds.")
    figures.at_most(
        "a fork, at the 95th percentile", percentile(lengths, 95), "seconds", SECONDS_A_FORK
    )


def measure(figures: Figures, seeds: list[int]) -> None:
    measure_forks(figures, listen(figures, "normal", seeds))
    measure_dangers(figures, listen(figures, "brief", seeds))
