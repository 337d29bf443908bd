"""The summary of a run of games."""

from collections import Counter

from bot.game import Outcome


def report(outcomes: list[Outcome]) -> list[str]:
    deaths = [outcome for outcome in outcomes if outcome.killer]
    lines = []
    if deaths:
        lines.append("Deaths by floor:")
        floors = Counter(death.floor for death in deaths)
        lines += [f"  floor {floor}: {count}" for floor, count in sorted(floors.items())]
        lines.append("Deaths by cause:")
        lines += [
            f"  {killer}: {count} ({count / len(deaths):.0%})"
            for killer, count in Counter(death.killer for death in deaths).most_common()
        ]
    slowest = max(outcomes, key=lambda outcome: outcome.seconds)
    lines.append(f"Slowest game: {slowest.seconds:.1f} seconds, seed {slowest.seed}.")
    lines += [
        f"Stuck: seed {outcome.seed}, floor {outcome.floor}: {outcome.stuck}"
        for outcome in outcomes
        if outcome.stuck
    ]
    lines.append(f"Won {sum(outcome.won for outcome in outcomes)} of {len(outcomes)} games.")
    return lines
