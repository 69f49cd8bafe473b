/** @import { ScreenModule } from "./ui/screen.js" */

/**
 * @typedef {object} Route
 * @property {string} path `:name` matches one segment.
 * @property {() => Promise<ScreenModule>} load
 * @property {string[]} styles Sheets in css/ that the screen needs, beyond the board's, which index.html names.
 * @property {"player" | "visitor"} [only] Whether one must be signed in, or signed out.
 * @property {boolean} [guests] Opens a visitor's screen to them too.
 * @property {boolean} [door] A visitor who signs in from here comes back to this path.
 * @property {boolean} [live] Every second counts here, so a newer version of the site waits.
 * @property {"addingRounds" | "countingWords"} [waiting] The message to show while it loads.
 * @property {string[]} [parts] The only parts of the catalogue that it waits for.
 */

const DAILY_STYLES = ["layout", "daily", "daily-words", "daily-hints", "daily-cleared", "square-hints"];

/** @type {Route} In place of any other, for a guest whose browser has their cookie and nothing else. */
export const RETURNING = { path: "", styles: [], load: () => import("./screens/returning.js") };

/** @type {Route[]} The first that fits is shown. */
export const ROUTES = [
  {
    path: "/(goggle)?",
    only: "player",
    styles: [],
    parts: ["board"],
    load: () => import("./screens/play.js"),
  },
  { path: "/", only: "visitor", styles: DAILY_STYLES, load: () => import("./screens/daily.js") },
  {
    path: "/daily(/(?<language>[a-z]{2}))?(/:date)?",
    door: true,
    styles: DAILY_STYLES,
    load: () => import("./screens/daily.js"),
  },
  {
    path: "/rounds",
    only: "player",
    styles: ["layout", "records"],
    load: () => import("./screens/rounds.js"),
  },
  {
    path: "/(records|players/:name)",
    only: "player",
    styles: ["layout", "ranking", "records"],
    load: () => import("./screens/profile.js"),
  },
  {
    path: "/matches/:id",
    only: "player",
    styles: ["layout", "ranking", "records"],
    waiting: "addingRounds",
    load: () => import("./screens/match.js"),
  },
  {
    path: "/hall-of-fame",
    only: "player",
    styles: ["layout", "ranking", "records"],
    load: () => import("./screens/hall-of-fame.js"),
  },
  {
    path: "/leagues",
    only: "player",
    styles: ["layout", "forms", "boggle", "leagues"],
    load: () => import("./screens/leagues.js"),
  },
  {
    path: "/leagues/:code",
    only: "player",
    styles: ["layout", "forms", "boggle", "table", "ranking", "leagues"],
    load: () => import("./screens/league.js"),
  },
  {
    path: "/leagues/:code/play",
    only: "player",
    styles: ["forms", "leagues"],
    load: () => import("./screens/league-round.js"),
  },
  {
    path: "/rounds/:id",
    only: "player",
    styles: ["layout", "ranking", "aftermath", "coach"],
    waiting: "countingWords",
    load: () => import("./screens/aftermath.js"),
  },
  {
    path: "/boggle",
    only: "player",
    styles: ["layout", "forms", "boggle", "challenges"],
    load: () => import("./screens/boggle.js"),
  },
  {
    path: "/boggle/:code",
    live: true,
    only: "player",
    styles: ["layout", "ranking", "aftermath", "forms", "boggle", "table", "table-round", "reveal", "coach"],
    load: () => import("./screens/table.js"),
  },
  {
    path: "/challenges",
    only: "player",
    styles: ["layout", "forms", "boggle", "challenges"],
    load: () => import("./screens/challenges.js"),
  },
  {
    path: "/challenges/:code",
    live: true,
    only: "player",
    styles: [
      "layout",
      "ranking",
      "aftermath",
      "forms",
      "table",
      "table-round",
      "reveal",
      "coach",
      "challenges",
    ],
    load: () => import("./screens/challenge.js"),
  },
  {
    path: "/tv(/:code)?",
    live: true,
    door: true,
    styles: ["layout", "ranking", "forms", "boggle", "table", "table-round", "reveal", "big-screen"],
    load: () => import("./screens/big-screen.js"),
  },
  {
    path: "/guest",
    only: "visitor",
    styles: ["forms", "boggle"],
    load: () => import("./screens/invitation.js"),
  },
  {
    path: "/(?<game>boggle|leagues|challenges|goggle$)(/:code)?",
    only: "visitor",
    door: true,
    styles: ["forms", "boggle"],
    load: () => import("./screens/invitation.js"),
  },
  {
    path: "/practice",
    only: "player",
    styles: ["layout", "forms", "practice"],
    load: () => import("./screens/practice.js"),
  },
  {
    path: "/practice/:id",
    only: "player",
    styles: ["layout", "ranking", "aftermath", "coach", "square-hints", "practice-board"],
    load: () => import("./screens/practice-board.js"),
  },
  {
    path: "/sign-in",
    only: "visitor",
    guests: true,
    styles: ["forms"],
    load: () => import("./screens/sign-in.js"),
  },
  { path: "/sign-up", only: "visitor", styles: ["forms"], load: () => import("./screens/sign-up.js") },
  {
    path: "/forgot",
    only: "visitor",
    guests: true,
    styles: ["forms"],
    load: () => import("./screens/forgot.js"),
  },
  {
    path: "/settings",
    only: "player",
    styles: ["forms"],
    load: () => import("./screens/settings.js"),
  },
  { path: "/link(/:name/:code)?", styles: ["forms"], load: () => import("./screens/link.js") },
  { path: "/keep", only: "player", styles: ["forms"], load: () => import("./screens/keep.js") },
  { path: "/goodbye", only: "visitor", styles: [], load: () => import("./screens/goodbye.js") },
  { path: "/help", styles: ["pages", "forms"], load: () => import("./screens/help.js") },
  { path: "/privacy", styles: ["pages"], load: () => import("./screens/privacy.js") },
  { path: "/credits", styles: ["pages"], load: () => import("./screens/credits.js") },
];
