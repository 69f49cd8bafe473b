/** @import { BoardWords, PlayersWord, RoundView, Standings, StandingView } from "api" */
/** @import { StartedRound } from "../game/board.js" */
import { Board, started } from "../game/board.js";
import { api, whenReady } from "../net/api.js";

/**
 * @typedef {object} Outcome
 * @property {StartedRound} round
 * @property {Board} board
 * @property {Standings} results
 * @property {BoardWords} solution
 * @property {(name: string) => PlayersWord[]} [wordsOf] Where the page has everybody's words already.
 */

/** @param {Outcome} outcome @param {string} name */
export async function playersWords({ round, wordsOf }, name) {
  return wordsOf?.(name) ?? (await api("GET /rounds/{id}/results/{name}", { id: round.id, name })).words;
}

/**
 * Those who were removed from the match take no place from anybody.
 * @param {StandingView} player @param {StandingView[]} ahead At least all who outscored them. @returns {StandingView}
 */
function closedUp(player, ahead) {
  const gaps = ahead.filter(({ removed, score }) => removed && score > player.score).length;
  return { ...player, rank: player.rank - gaps };
}

/** A page of rows as it is shown, with the removed last. @param {StandingView[]} rows @param {StandingView[]} [earlier] The pages before. */
export function placed(rows, earlier = []) {
  const all = [...earlier, ...rows];
  return rows
    .map((row) => closedUp(row, all))
    .sort((a, b) => Number(a.removed ?? 0) - Number(b.removed ?? 0));
}

/** @param {Standings} results @returns {Standings} */
export const withPlaces = ({ players, me, ...rest }) => ({
  ...rest,
  players: placed(players),
  me: me && closedUp(me, players),
});

/** Wait for a round's results. @param {RoundView} round @param {AbortSignal} signal @returns {Promise<Outcome>} */
export async function loadOutcome(round, signal) {
  const results = await whenReady(() => api("GET /rounds/{id}/results", { id: round.id }), signal);
  const solution = await whenReady(() => api("GET /rounds/{id}/solution", { id: round.id }), signal);
  return {
    round: started(round),
    board: new Board(started(round).board, round.settings.wraps),
    results: withPlaces(results),
    solution,
  };
}
