"""goggle solve and goggle generate."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import typer

from infra.cli.errors import BAD_INPUT, explained
from infra.cli.languages import LanguageOption, chosen_language
from infra.word_files import WordFile, read_word_file
from shared.game.language import Language
from shared.game.languages import ENGLISH
from shared.game.notation import parse_board
from shared.game.rules import RULES, Boards, Rules
from shared.game.scoring import best_first, points_of, score
from shared.game.solver import find_paths
from shared.game.vocabulary import RAREST, Usage
from shared.game.word_graph import WordGraph
from shared.lexicon.words import spellings, word_graph
from shared.rounds.service import make_board
from shared.site.model import WordEdits

RulesOption = Annotated[str, typer.Option("--rules", help=f"One of {', '.join(RULES)}.")]


def solve(
    board: Annotated[list[str], typer.Argument(help="Such as pers/latg/sine/ters; 3x3 to 6x6.")],
    rules_name: RulesOption = "goggle",
    code: LanguageOption = ENGLISH.code,
    words: Annotated[Path | None, typer.Option(help="Use this word list as the lexicon.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with a path for each word.")] = False,
) -> None:
    """List every word on a board, best first."""
    language = chosen_language(code)
    with explained(ValueError, status=BAD_INPUT):
        rules = _rules(rules_name).in_language(language)
        parsed = parse_board(" ".join(board), language)
        file = _usable_list(words, language) if words else None
    paths = find_paths(parsed, rules, _graph_of(file, language) if file else word_graph(language))
    spelled = file.spellings if file else spellings(paths, language)
    points = {word: points_of(word, rules) for word in best_first(paths, rules)}
    total, best = sum(points.values()), score(paths, rules)
    if as_json:
        listed = [
            {"word": word, "points": points[word], "path": paths[word]}
            | ({} if language is ENGLISH else {"spelling": spelled.get(word, word)})
            for word in points
        ]
        typer.echo(json.dumps({"words": listed, "total": total, "best": best}))
    else:
        lines = [f"{worth:3}  {spelled.get(word, word)}" for word, worth in points.items()]
        summary = f"Words: {len(points):,}. Points in all: {total:,}. Best possible score: {best:,}."
        typer.echo("\n".join([*lines, summary]))


def generate(
    rules_name: RulesOption = "goggle",
    code: LanguageOption = ENGLISH.code,
    count: Annotated[int, typer.Option(min=0, help="How many boards.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same boards.")] = None,
    boards: Annotated[
        Boards,
        typer.Option(case_sensitive=False, help="A good board has plenty of common words, one of them long."),
    ] = "good",
) -> None:
    """Print new boards, one a line."""
    with explained(ValueError, status=BAD_INPUT):
        rules = replace(_rules(rules_name).in_language(chosen_language(code)), boards=boards)
    random = SystemRandom() if seed is None else Random(seed)
    for _ in range(count):
        typer.echo(make_board(rules, WordEdits(), random=random).board)


def _rules(name: str) -> Rules:
    if rules := RULES.get(name.strip().lower()):
        return rules
    raise ValueError(f"There are no rules called {name!r}. Choose from {', '.join(RULES)}.")


def _usable_list(path: Path, language: Language) -> WordFile:
    file = read_word_file(path, language=language)
    if file.left_out:
        _warn(file.complaint)
    if not file.words:
        raise ValueError(f"{path} holds no words. It should have one word a line.")
    if len(file.left_out) > file.lines_read:
        raise ValueError(f"Most of {path} would be left out. It should have one word a line.")
    if file.has_columns:
        _warn(f"{path} has columns. Only the first word of each line is read.")
    if file.has_stems:
        _warn(
            f"{path} has stems with flags, as in plate/SM. The stems are read, "
            "so the forms that the flags stand for, such as plurals, are missing."
        )
    return file


def _graph_of(file: WordFile, language: Language) -> WordGraph:
    return WordGraph.build(dict.fromkeys(file.words, Usage(RAREST).tag), language.alphabet)


def _warn(warning: str) -> None:
    typer.echo(f"goggle: {warning}", err=True)
