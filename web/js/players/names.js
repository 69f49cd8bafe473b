/** @import { TableView } from "api" */

import { messages } from "../messages.js";
import { account } from "../net/session.js";
import { h, spoken } from "../ui/dom.js";
import { sparing } from "../ui/verbatim.js";
import { figure, listed as joined } from "../ui/wording.js";

const t = messages("players");

/** @typedef {{name: string, display_name: string}} Named Links, routes and "you" go by the handle, `name`. */
/**
 * From a handle to the text that a screen shows. `within` marks the names in a sentence, and any other terms that it is
 * given, as not for translation.
 * @typedef {{(name: string): string, within(sentence: string, ...terms: (string | null)[]): HTMLElement}} NameOf
 */

const ANONYMOUS = "anonymous-";

/** @type {AbortSignal | undefined} */
let sharedScreen;

/** Until the signal aborts, a whole room reads this screen, so it calls nobody "you". @param {AbortSignal} signal */
export function speakToTheRoom(signal) {
  sharedScreen = signal;
}

/** Whether this is the handle of the account that is signed in. @param {string | null} name */
export const isOwnAccount = (name) => name?.toLowerCase() === account()?.name.toLowerCase();

/** Whether the screen calls this player "you". @param {string | null} name */
export const isMe = (name) => isOwnAccount(name) && (sharedScreen?.aborted ?? true);

/** Keeps text that runs from right to left from reordering its neighbours. No script before Hebrew does. @param {string} text */
export const isolated = (text) => (/[\u0590-\uffff]/.test(text) ? `\u2068${text}\u2069` : text);

/** Going through upper case makes ß equal ss, and ς equal σ. @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase().toUpperCase().normalize("NFKC");

const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "expert"]);

/** The number that the server gives in place of a hidden name. Nobody can choose such a name. @param {string} displayName */
const neutralNumber = (displayName) => displayName.match(/^anonymous-(\d{1,4})$/)?.[1];

/** A, B, … Z, AA, since a number would run into the score beside it. @param {number} number @returns {string} */
const lettered = (number) =>
  number ? lettered(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26)) : "";

/** A handle is often the name itself, so theirs is never shown, nor linked to. @param {Named} player */
export const isHidden = ({ display_name }) => Boolean(neutralNumber(display_name));

/** Neither a computer nor a deleted account. @param {string} name */
export const isPerson = (name) => hasProfile(name) && !/-bot(-\d+)?$/i.test(name);

/**
 * The server names computers and deleted accounts in English, and lets no person take such a handle.
 * @param {string} name @param {string} [displayName]
 */
export function shownName(name, displayName = name) {
  const [, start, number = ""] = name.toLowerCase().match(/^(\w+)-bot(-\d+)?$/) ?? [];
  const level = LEVELS.find((each) => each === start);
  if (level) return t(`${level}Bot`) + number;
  const neutral = neutralNumber(displayName);
  if (neutral) return t("neutralName", { letters: lettered(Number(neutral)) });
  return hasProfile(name) ? displayName : t("anonymous", { id: name.slice(ANONYMOUS.length) });
}

/**
 * What to call each of some players. Equal display names get their handles, as in "Mum (mum26)", unless the handle is
 * that very name. Their order plays no part, so every screen agrees.
 * @param {Named[]} players One may be there twice. @returns {NameOf}
 */
export function namer(players) {
  const shown = new Map(players.map(({ name, display_name }) => [name, shownName(name, display_name)]));
  const hidden = new Set(players.filter(isHidden).map(({ name }) => name));
  /** @type {Map<string, number>} */
  const bearers = new Map();
  for (const text of [...shown.values()].map(folded)) bearers.set(text, (bearers.get(text) ?? 0) + 1);
  /** @param {string} name */
  const nameOf = (name) => {
    const text = shown.get(name) ?? shownName(name);
    const isShared = (bearers.get(folded(text)) ?? 0) > 1 && folded(text) !== folded(name);
    return isShared && !hidden.has(name) ? `${isolated(text)} (${name})` : isolated(text);
  };
  /** @type {NameOf["within"]} */
  const within = (sentence, ...terms) => sparing(sentence, [...[...shown.keys()].map(nameOf), ...terms]);
  return Object.assign(nameOf, { within });
}

/** Everybody whom a table's screens can mention. @param {TableView} table @returns {Named[]} */
const everybodyAt = ({ players, watchers, removed, left = [], standings, last_match }) => [
  ...removed,
  ...left,
  ...(last_match?.standings ?? []),
  ...standings,
  ...watchers,
  ...players,
];

/** One set of names for all of a table's screens. @param {TableView} table @param {Named[]} [others] */
export const namesAt = (table, others = []) => namer([...others, ...everybodyAt(table)]);

/** The handles of those whose names are hidden. @param {TableView} table */
export const hiddenNames = (table) =>
  [...new Set(everybodyAt(table).flatMap((each) => (isHidden(each) ? each.name : [])))].sort();

/**
 * @param {"you" | "youAsObject"} you @param {"others" | "othersAsObject"} others
 * @returns {(names: string[], nameOf: (name: string) => string, most?: number) => string}
 */
const lister =
  (you, others) =>
  (names, nameOf, most = 3) => {
    const all = [...names.filter(isMe).map(() => t(you)), ...names.filter((name) => !isMe(name)).map(nameOf)];
    return joined(
      all.length > most ? [...all.slice(0, most - 1), t(others, { count: all.length - most + 1 })] : all,
    );
  };

/** "you, Easy-Bot and 12 others", as a sentence's subject or standing alone. */
export const listed = lister("you", "others");

/** The same after "by" or "with", where German has "dir" for "du", and Spanish "ti" for "tú". */
export const listedAsObject = lister("youAsObject", "othersAsObject");

/** Only "you" gets a capital: a name keeps its own letters. @param {string} text */
export const capitalised = (text) =>
  text.replace(RegExp(`^${t("you")}(?=[ ,]|$)`), (you) => you[0].toUpperCase() + you.slice(1));

/** The ends of the messages' keys. "it" is for a sentence whose place says what was won. */
const PRIZES = /** @type {const} */ ({
  match: "Match",
  lastMatch: "LastMatch",
  season: "Season",
  round: "Round",
  board: "Board",
  it: "It",
});

/** @param {string[]} winners @param {NameOf} nameOf */
const aboutWinners = (winners, nameOf) => ({
  names: capitalised(listed(winners, nameOf)),
  count: winners.length,
});

/**
 * "You win the match!", "Ann wins round 2".
 * @param {string[]} winners @param {"match" | "round" | "board" | {round: number}} prize @param {NameOf} nameOf
 */
export function victory(winners, prize, nameOf) {
  const who = winners.some(isMe) ? "youWin" : winners.length ? "theyWin" : "nobodyWins";
  const values = aboutWinners(winners, nameOf);
  if (typeof prize === "string") return t(`${who}${PRIZES[prize]}`, values);
  return t(`${who}RoundN`, { ...values, number: prize.round });
}

/**
 * "You won season 1".
 * @param {string[]} winners
 * @param {"match" | "lastMatch" | "season" | "it" | {round: number} | {season: number}} prize @param {NameOf} nameOf
 */
export function pastVictory(winners, prize, nameOf) {
  const who = winners.some(isMe) ? "youWon" : winners.length ? "theyWon" : "nobodyWon";
  const values = aboutWinners(winners, nameOf);
  if (typeof prize === "string") return t(`${who}${PRIZES[prize]}`, values);
  if ("round" in prize) return t(`${who}RoundN`, { ...values, number: prize.round });
  return t(`${who}SeasonN`, { ...values, number: prize.season });
}

const TAGS = /** @type {const} */ (["you", "host", "computer", "away", "left", "removed"]);

/**
 * What marks a player out, starting with "you". One of `TAGS` is put into the site's language here.
 * @param {string} name @param {(string | false)[]} tags
 */
export function tagged(name, ...tags) {
  return [isMe(name) && "you", ...tags].flatMap((tag) => {
    if (!tag) return [];
    const key = TAGS.find((each) => each === tag);
    const meaning = tag.startsWith("×") && spoken(` ${t("headStart")}`);
    return [" ", h("span", { class: "tag", "data-tag": tag }, key ? t(key) : tag, meaning)];
  });
}

/** "×1.5", for a player with a head start. @param {{head_start: number}} player */
export const headStartTag = ({ head_start }) => head_start !== 1 && `×${figure(head_start)}`;

/** A name with its tags. @param {{name: string, computer?: unknown}} player @param {NameOf} nameOf @param {(string | false)[]} tags */
export function nameTag({ name, computer }, nameOf, ...tags) {
  const marks = tagged(name, Boolean(computer) && "computer", ...tags);
  return h(
    "span",
    { class: "who" },
    h("span", { class: "who-name", translate: "no" }, nameOf(name)),
    ...marks,
  );
}

/** Deleted accounts have none. No player may take such a name. @param {string} name */
export const hasProfile = (name) => !name.startsWith(ANONYMOUS);

/** @param {string} name @param {Node} text */
export const profileLink = (name, text) => h("a", { href: `#/players/${name}` }, text);
