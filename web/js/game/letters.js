// From what a player types to the letters that are played, as `Language.normalise` does it on the server.

/** @import { Alphabet } from "api" */

/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN_LETTERS = { æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss" };

/** "haeuser" for "Häuser" in German. Whatever no square can show is left out. @param {string} typed @param {Alphabet} alphabet */
export function played(typed, { letters, folds }) {
  const own = [...letters].filter((letter) => letter > "z").map((letter) => [letter, letter]);
  let parts = typed.normalize("NFKD").toLowerCase();
  for (const [letter, playedAs] of [...own, ...Object.entries({ ...folds, ...PLAIN_LETTERS })])
    parts = parts.replaceAll(letter.normalize("NFD"), playedAs);
  return [...parts].filter((letter) => letters.includes(letter)).join("");
}
