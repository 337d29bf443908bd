"""The summary of a run of games."""

from collections import Counter

from bot.game import Outcome


def questions_for_each_act(outcomes: list[Outcome]) -> float:
    acts = sum(outcome.tally.acts for outcome in outcomes)
    return sum(outcome.tally.questions for outcome in outcomes) / max(acts, 1)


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
    acts = sum(outcome.tally.acts for outcome in outcomes)
    refused = sum(outcome.tally.refused for outcome in outcomes)
    lines.append(f"{acts} acts, of which {refused} were refused.")
    lines.append(f"{questions_for_each_act(outcomes):.2f} questions for each act.")
    slowest = max(outcomes, key=lambda outcome: outcome.seconds)
    lines.append(f"Slowest game: {slowest.seconds:.1f} seconds, seed {slowest.seed}.")
    lines += [
        f"Stuck: seed {outcome.seed}, floor {outcome.floor}: {outcome.stuck}"
        for outcome in outcomes
        if outcome.stuck
    ]
    lines.append(f"Won {sum(outcome.won for outcome in outcomes)} of {len(outcomes)} games.")
    return lines
