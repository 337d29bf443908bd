"""The command line."""

import argparse
import re
import sys
from contextlib import ExitStack
from pathlib import Path

from bot.connection import Connection, serve
from bot.game import STYLES, play
from bot.plan import FIXED_ANSWERS, SCHOOLS, Plan
from bot.report import report


def parse_seeds(text: str) -> list[int]:
    seeds: set[int] = set()
    for part in text.split(","):
        found = re.fullmatch(r"(\d+)(?:-(\d+))?", part)
        span = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
        if not span:
            raise argparse.ArgumentTypeError(f"{part!r} is not a seed, or a range such as 1-200")
        seeds.update(span)
    return sorted(seeds)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Plays Earshot over telnet, from its prose alone.",
        epilog="It runs build/earshot, or the program that EARSHOT names.",
    )
    parser.add_argument("--seeds", type=parse_seeds, default="1-10", help="as in 1-200 or 3,7")
    parser.add_argument("--style", choices=STYLES, default="sensible")
    parser.add_argument("--calling", default="ringer", help="ringer, poacher or tuner")
    builds = sorted({school for schools in SCHOOLS.values() for school in schools})
    parser.add_argument("--build", choices=builds, default="", help="the school to master first")
    parser.add_argument("--always", choices=FIXED_ANSWERS, default="", help="a fixed answer")
    parser.add_argument("--verbosity", choices=("normal", "brief"), default="normal")
    parser.add_argument("--log", type=Path, metavar="FILE", help="write a transcript")
    return parser.parse_args()


def main() -> int:
    options = parse_arguments()
    plan = Plan(options.style, options.calling, options.verbosity, options.build, options.always)
    try:
        with ExitStack() as stack:
            log = stack.enter_context(options.log.open("w")) if options.log else None
            port = stack.enter_context(serve()).port
            outcomes = [play(Connection(port, log), seed, plan) for seed in options.seeds]
    except OSError as error:
        print(f"bot: {error}", file=sys.stderr)
        return 2
    print("\n".join(report(outcomes)))
    return 1 if any(outcome.stuck for outcome in outcomes) else 0
