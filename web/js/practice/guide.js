/** @import { Clue, HintsView } from "api" */
import { api } from "../net/api.js";
import { Failure } from "../net/http.js";

/** @param {Clue | null} a @param {Clue | null} b */
const same = (a, b) => a?.definition === b?.definition && a?.length === b?.length && a?.square === b?.square;

/** What is left on a practice board, kept up to date, and the clue that the player is working on. */
export class Guide {
  /** @type {Set<() => void>} */
  watchers = new Set();
  /** @type {Clue | null} */
  clue = null;
  /** Whether the player found the word of the clue before this one. */
  solved = false;
  /** Whether a clue was asked for, and none of the words left has one. */
  clueless = false;
  /** Why the hints are out of date, if they are. */
  trouble = "";
  #number = 0;
  #roundId;
  /** One request at a time, so that replies cannot cross. */
  #work = Promise.resolve();
  #refreshWaiting = false;

  /** @param {string} roundId @param {HintsView} hints */
  constructor(roundId, hints) {
    this.#roundId = roundId;
    this.hints = hints;
  }

  /** @param {string} roundId @param {number} [clue] */
  static fetch(roundId, clue) {
    return api("GET /rounds/{id}/hints", { id: roundId, words: "everyday", clue });
  }

  tell() {
    for (const watcher of this.watchers) watcher();
  }

  refresh() {
    if (this.#refreshWaiting) return;
    this.#refreshWaiting = true;
    this.#inTurn(async () => {
      this.#refreshWaiting = false;
      if (this.clue) await this.#followClue();
      else this.hints = await Guide.fetch(this.#roundId);
    });
  }

  nextClue() {
    this.#inTurn(async () => {
      const number = this.clue ? this.#number + 1 : 0;
      this.#take(await Guide.fetch(this.#roundId, number), false);
    });
  }

  /** Clues are numbered among the words left, so each word found may move this one a place up. */
  async #followClue() {
    const hints = await Guide.fetch(this.#roundId, this.#number);
    const lowest = Math.max(0, this.#number - (this.hints.goal.left - hints.goal.left));
    for (let number = this.#number; number >= lowest; number--) {
      const { clue } = number === this.#number ? hints : await Guide.fetch(this.#roundId, number);
      if (same(clue, this.clue)) return this.#take({ ...hints, clue }, this.solved);
    }
    this.#take(hints, true);
  }

  /** @param {HintsView} hints @param {boolean} solved */
  #take(hints, solved) {
    this.hints = hints;
    this.clue = hints.clue;
    this.solved = solved;
    this.clueless = !hints.clue;
    this.#number = hints.clue?.number ?? 0;
  }

  /** @param {() => Promise<void>} step */
  #inTurn(step) {
    this.#work = this.#work.then(async () => {
      try {
        await step();
        this.trouble = "";
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        this.trouble = error.message;
      }
      this.tell();
    });
  }
}
