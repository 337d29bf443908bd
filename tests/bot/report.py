"""The summary of a run of games."""

from collections import Counter
from statistics import mean

from bot.game import Outcome
from bot.hero import ROUTINE

FIRST_GUARDIAN = 3


def questions_for_each_act(outcomes: list[Outcome]) -> float:
    acts = sum(outcome.tally.acts for outcome in outcomes)
    return sum(outcome.tally.questions for outcome in outcomes) / max(acts, 1)


def tell_acts_of_winners(outcomes: list[Outcome]) -> list[str]:
    verbs = sum((outcome.tally.verbs for outcome in outcomes if outcome.won), Counter[str]())
    if not verbs:
        return []
    shares = ", ".join(
        f"{verb} {count / verbs.total():.0%}" for verb, count in verbs.most_common(14)
    )
    routine = sum(verbs[verb] for verb in ROUTINE) / verbs.total()
    kinds = mean(outcome.kinds_carried for outcome in outcomes if outcome.won)
    return [
        f"Winners' acts: {shares}.",
        f"Routine acts are {routine:.0%} of those.",
        f"A winner carries {kinds:.0f} kinds of thing.",
    ]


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
    lines += tell_acts_of_winners(outcomes)
    slowest = max(outcomes, key=lambda outcome: outcome.seconds)
    lines.append(f"Slowest game: {slowest.seconds:.1f} seconds, seed {slowest.seed}.")
    lines += [
        f"Stuck: seed {outcome.seed}, floor {outcome.floor}: {outcome.stuck}"
        for outcome in outcomes
        if outcome.stuck
    ]
    past = sum(outcome.floor > FIRST_GUARDIAN for outcome in outcomes)
    lines.append(f"Past floor {FIRST_GUARDIAN} in {past} games.")
    lines.append(f"Won {sum(outcome.won for outcome in outcomes)} of {len(outcomes)} games.")
    return lines
