/** @import { BoardWord, BoardWords, PlacingView, Reveal, RevealedWord, StandingView, TableView } from "api" */
/** @import { Outcome } from "../aftermath/outcome.js" */
/** @import { StartedRound } from "../game/board.js" */
/** @import { NameOf } from "../players/names.js" */
import { withPlaces } from "../aftermath/outcome.js";
import { Board } from "../game/board.js";
import { bestFirst, isObscure } from "../game/rules.js";
import { messages } from "../messages.js";
import { isMe, namesAt, victory } from "../players/names.js";
import { earned } from "../players/ranking.js";
import { roundName } from "../ui/wording.js";

const t = messages("reveal");

const MISSED_SHOWN = 3;

/** @typedef {RevealedWord & {doubled?: boolean}} ScoredWord Its points include any doubling. */

/**
 * @typedef {object} Scorer
 * @property {string} name
 * @property {boolean} computer
 * @property {number} score In this round.
 * @property {number} before Their total when it began, or 0 where that is not known.
 * @property {number | null} rank Once every point is given. Null for somebody who was removed.
 * @property {PlacingView["status"] | "removed"} status
 * @property {number} head_start What their score was multiplied by.
 * @property {number} bonus The part of their score that the head start added.
 * @property {ScoredWord[]} words Those that scored, best first.
 */

/**
 * What there is to tell about a finished round.
 * @typedef {object} Story
 * @property {Outcome} outcome
 * @property {string} name "Round 2 of 3".
 * @property {NameOf} nameOf
 * @property {string} headline
 * @property {boolean} won Whether the viewer did.
 * @property {boolean} watched Whether the viewer only watched.
 * @property {number | null} target The score that wins the match, if one does.
 * @property {boolean} decided Whether this round ended its match.
 * @property {boolean} running Whether totals from earlier rounds are included.
 * @property {Scorer[]} scorers Best in this round first.
 * @property {RevealedWord[]} shared The words that were cancelled, the viewer's first.
 * @property {RevealedWord | undefined} best
 * @property {BoardWord[]} missed
 */

/** The best that nobody found: common words first, and one form of each. @param {BoardWords} solution */
export function bestMissed({ words }) {
  const missed = words.filter((word) => !word.finders && !isObscure(word));
  missed.sort((a, b) => Number(b.common) - Number(a.common) || bestFirst(a, b));
  const stems = missed.map(({ word }) => word.slice(0, 4));
  return missed.filter((_, index) => stems.indexOf(stems[index]) === index).slice(0, MISSED_SHOWN);
}

/** The table's match or its last one, whichever has this round. @param {TableView} table @param {string} id */
function matchWith({ match_rounds, standings, winners, finished, last_match }, id) {
  const matches = [{ rounds: match_rounds, standings, winners, finished, over: false }];
  if (last_match) matches.push({ ...last_match, finished: true, over: true });
  return matches.find(({ rounds }) => rounds.some((round) => round.id === id));
}

/**
 * Who came first in one round. Null if only removed players did, since they are never crowned.
 * @param {StandingView[]} players The round's. @param {PlacingView[]} [standings] Its match's.
 */
export function roundWinners(players, standings) {
  const first = players.filter(({ rank, score }) => earned(rank, score) === 1).map(({ name }) => name);
  const winners = first.filter((name) => standings?.some((placing) => placing.name === name) ?? true);
  return first.length && !winners.length ? null : winners;
}

/** @param {TableView} table @param {StartedRound} round @param {Reveal} reveal @param {BoardWords} solution @returns {Story} */
export function tellStory(table, round, { players, words }, solution) {
  const match = matchWith(table, round.id);
  const number = (match?.rounds.findIndex(({ id }) => id === round.id) ?? -1) + 1;
  // A match's standings describe only the end of its latest round.
  const latest = match?.rounds.findLast(({ counted }) => counted)?.id === round.id;
  const placings = new Map(match?.standings.map((placing) => [placing.name, placing]));
  /** @param {RevealedWord} word */
  const cancelled = ({ found_by }) => round.settings.cancels && found_by.length > 1;
  /** @param {RevealedWord} word @returns {ScoredWord} */
  const scored = (word) =>
    round.settings.doubles && word.found_by.length === 1
      ? { ...word, points: 2 * word.points, doubled: true }
      : word;
  const scoring = words
    .filter((word) => !cancelled(word))
    .map(scored)
    .sort(bestFirst);

  const absent = [...placings.values()]
    .filter(({ name }) => latest && !players.some((player) => player.name === name))
    .map(({ name, rank }) => {
      const seated = table.players.find((player) => player.name === name);
      return {
        name,
        rank,
        computer: Boolean(seated?.computer),
        score: 0,
        head_start: seated?.head_start ?? 1,
      };
    });
  /** @type {Scorer[]} */
  const scorers = [...players, ...absent].map(({ name, computer, score, rank, head_start }) => {
    const placing = placings.get(name);
    const end = latest && placing ? placing : { rank, total: score };
    const status = placing?.status ?? (match ? "removed" : "seated");
    const own = scoring
      .filter(({ found_by }) => found_by.includes(name))
      .slice(0, round.settings.best ?? undefined);
    return {
      name,
      computer,
      head_start,
      bonus: head_start === 1 ? 0 : score - own.reduce((sum, { points }) => sum + points, 0),
      score,
      status,
      before: end.total - score,
      rank: status === "removed" ? null : earned(end.rank, end.total),
      words: own,
    };
  });

  const nameOf = namesAt(table, players);
  const decided = latest && match.finished;
  const winners = decided ? match.winners : roundWinners(players, match?.standings);
  const prize = decided ? "match" : match ? { round: number } : "round";
  const me = players.find(({ name }) => isMe(name)) ?? null;
  /** @param {RevealedWord} word */
  const mine = ({ found_by }) => Number(found_by.includes(me?.name ?? ""));
  return {
    outcome: {
      round,
      solution,
      board: new Board(round.board, round.settings.wraps),
      results: withPlaces({ players, me, next: null, player_count: players.length }),
    },
    name: match
      ? match.over
        ? `${t("lastMatch")} · ${roundName(number, match.rounds.length)}`
        : roundName(number, table.rounds)
      : t("earlierMatch"),
    nameOf,
    headline: winners ? victory(winners, prize, nameOf) : t("roundOver", { number }),
    won: winners?.some(isMe) ?? false,
    watched: !me && table.watchers.some(({ name }) => isMe(name)),
    // The settings may have changed since the last match.
    target: match && !match.over ? table.target : null,
    decided,
    running: latest && number > 1,
    scorers,
    shared: words.filter(cancelled).sort((a, b) => mine(b) - mine(a)),
    best: scoring.toSorted((a, b) => b.points - a.points || b.word.length - a.word.length)[0],
    missed: bestMissed(solution),
  };
}
