"""Print what each level scores in three minutes, with nothing cancelled. docs/figures.md quotes it."""

import argparse
from random import Random
from statistics import mean

from shared.game.languages import ENGLISH, language_named
from shared.game.rules import RULES
from shared.game.scoring import score
from shared.rounds.service import make_board
from shared.site.model import WordEdits
from shared.tables.computers import SKILLS, plan

SECONDS = 180


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.computer_scores", description=__doc__)
    parser.add_argument("--language", type=language_named, default=ENGLISH)
    parser.add_argument("--boards", type=int, default=500)
    options = parser.parse_args()
    pace = options.language.computer_pace
    print(
        "| Rules | Level | Words | Score | Share of the best possible | Against Hard |\n" + "|---" * 6 + "|"
    )
    for game in RULES.values():
        rules, random = game.in_language(options.language), Random(1)
        boards = [make_board(rules, WordEdits(), random=random) for _ in range(options.boards)]
        possible = mean(score(board.words, rules) for board in boards)
        finds = {
            level: [[find.word for find in plan(level, board, SECONDS, random, pace)] for board in boards]
            for level in SKILLS
        }
        points = {level: mean(score(each, rules) for each in finds[level]) for level in SKILLS}
        for level, scored in points.items():
            print(
                f"| `{rules.name}` | {level} | {mean(map(len, finds[level])):.0f} | {scored:.0f} "
                f"| {scored / possible:.0%} | {scored / points['hard']:.2f} |"
            )


if __name__ == "__main__":
    main()
