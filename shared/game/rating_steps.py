"""What a match does to its players' ratings, by OpenSkill's Plackett-Luce model."""

from collections.abc import Callable, Container, Mapping
from dataclasses import replace

from openskill.models import PlackettLuce

from shared.game.match import Match
from shared.game.rating import MatchRating, Rating, RatingChange, RatingUpdate
from shared.game.standings import COMPUTER_PREFIX


def rate_match(match: Match, played: Container[str], rating_before: Callable[[str], Rating]) -> MatchRating:
    """Rate a finished match between the people with ids in `played`. A win is a win of the match itself."""
    people = {each.player.id: each for each in match.final or () if each.player.id in played}
    if any(total for id_, total in match.forfeited.items() if not id_.startswith(COMPUTER_PREFIX)):
        # Otherwise a host could gain by removing whoever was ahead. Nobody is rated against a computer.
        return MatchRating(unrated="removal")
    if not any(each.total for each in match.final or ()):
        return MatchRating(unrated="nobody_scored")
    if len(people) < 2:
        return MatchRating(unrated="too_few_people")
    before = {player_id: rating_before(player_id) for player_id in people}
    found = steps({player_id: each.total for player_id, each in people.items()}, before)
    return MatchRating(
        {id_: RatingUpdate(before[id_], replace(step, won=people[id_].won)) for id_, step in found.items()}
    )


def steps(totals: Mapping[str, int], before: Mapping[str, Rating]) -> dict[str, RatingChange]:
    """By player id. It takes two people to make a rated match."""
    if len(totals) < 2:
        return {}
    model, players = PlackettLuce(), sorted(totals)
    teams = [[model.rating(mu=before[player].mu, sigma=before[player].sigma)] for player in players]
    places = [float(sum(other > totals[player] for other in totals.values())) for player in players]
    return {
        player: RatingChange(
            after.mu - before[player].mu, after.sigma / before[player].sigma, counts=True, won=place == 0
        )
        for player, place, (after,) in zip(players, places, model.rate(teams, ranks=places), strict=True)
    }
