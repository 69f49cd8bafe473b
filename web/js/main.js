/** @import { Config } from "./net/endpoints.js" */
/** @import { Screen } from "./ui/screen.js" */
import { messages, messagesReady, speakKeptLanguage } from "./messages.js";
import { api } from "./net/api.js";
import { whenReachable } from "./net/connection.js";
import { config } from "./net/http.js";
import { account, guestCookieMonth, learn, session } from "./net/session.js";
import {
  imported,
  isOutdated,
  keepForOffline,
  lookForUpdate,
  namesAnotherVersion,
  siteIsQuick,
} from "./net/updates.js";
import { waitingQueues } from "./net/word-queue.js";
import { RETURNING, ROUTES } from "./routes.js";
import { applyTheme, forget, holdsUnsaved, keysUnder, recall, whenChangedElsewhere } from "./storage.js";
import { fill, h } from "./ui/dom.js";
import { showNavigation } from "./ui/masthead.js";
import { currentPath, emptyState, errorState, focusHeading, loadingState, showAgain } from "./ui/screen.js";
import { loadStyles } from "./ui/styles.js";

const t = messages("board");

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

/** Where a visitor was heading when they had to sign in. The history carries it, so it survives a reload. */
let destination = history.state?.destination ?? "/";

/** Once somebody has been signed in on this page, an empty storage means that they have signed out. */
let hadPlayer = false;

/** @param {string} path */
function redirect(path) {
  history.replaceState(null, "", `#${path}`);
  return showScreen();
}

/** @param {string} pattern @param {string} path */
function match(pattern, path) {
  const found = path.match(RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`, "i"));
  return found && { ...found.groups };
}

/** @returns {Screen} */
function notFound() {
  const link = h("a", { class: "button primary", href: "#/" }, t("backToGame"));
  return {
    title: t("notFound"),
    element: emptyState(t("notFoundSquares"), h("h1", {}, t("notFoundHeading")), link),
  };
}

function noteAddress() {
  history.replaceState({ ...history.state, destination }, "");
  dispatchEvent(new Event("screenchange"));
}

/** @param {boolean} [moved] Whether the player has just left another screen, and so has nothing to lose by a reload. @returns {Promise<void>} */
async function showScreen(moved = false) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const path = currentPath();
  const role = account() ? "player" : "visitor";
  if (role === "visitor" && path === "/" && recall("expired")) return redirect("/sign-in");
  const fitting = ROUTES.filter((route) => match(route.path, path));
  hadPlayer ||= role === "player";
  const route =
    !hadPlayer && guestCookieMonth()
      ? RETURNING
      : fitting.find(({ only = role, guests }) => only === role || (guests && account()?.guest));
  if (fitting.length && !route) {
    if (role === "player") return redirect(destination);
    destination = path;
    return redirect("/sign-in");
  }
  if (role === "player") destination = "/";
  if (route?.door) destination = path;
  noteAddress();

  fill(main, loadingState(t(route?.waiting ?? "loading")));
  if (moved && isOutdated() && !route?.live && !holdsUnsaved() && !wordsAreStalled()) {
    if ((await siteIsQuick()) && !signal.aborted) return location.reload();
  }
  lookForUpdate();
  // A visitor's screens need it, and it can come while their code does.
  if (role === "visitor") config().catch(() => {});
  let screen = notFound();
  try {
    const table = account()?.only_table;
    const detour =
      table && (await (await imported(import("./screens/table-guest.js"))).detour(table, signal));
    if (detour) screen = detour;
    else if (route) {
      const [module] = await Promise.all([imported(route.load(), route.parts), loadStyles(...route.styles)]);
      signal.throwIfAborted();
      screen = await module.default({ params: match(route.path, path) ?? {}, signal });
    }
  } catch (error) {
    if (signal.aborted) return;
    screen = { title: t("trouble"), element: errorState(error, showAgain, h("h1", {}, t("didNotLoad"))) };
  }
  if (signal.aborted) return;
  fill(main, screen.element);
  document.title = `${screen.title} · ${document.body.dataset.siteName}`;
  scrollTo(0, 0);
  focusHeading();
  screen.shown?.();
  startExtras().catch(({ code }) => {
    if (code === "no_styles")
      whenReachable(
        () => startExtras().catch(() => {}),
        () => !signal.aborted,
      );
  });
}

/** Few players need these, and no screen waits for them. A stylesheet goes first, since it can be asked for again. */
async function startExtras() {
  if (keysUnder(`carried/${account()?.id}/`).length) {
    await loadStyles("layout");
    (await imported(import("./daily/carry.js"))).carryOver();
  }
  if (recall(`seated/${account()?.id}`)) {
    await loadStyles("summons");
    (await imported(import("./tables/watch.js"))).watchTables();
  }
  if (account()?.guest) {
    await loadStyles("keep-offer");
    (await imported(import("./account/keep-offer.js"))).offerKeeping();
  }
}

let hadBanner = false;

/** If it fails to load, the next reply that carries it is another chance. @param {import("api").AccountWithNews["banner"]} [banner] */
function showBanner(banner) {
  hadBanner ||= Boolean(banner);
  if (hadBanner)
    loadStyles("banner")
      .then(async () => (await imported(import("./ui/banner.js"))).show(banner))
      .catch(() => {});
}

function readAccount() {
  const id = account()?.id;
  if (!id) return;
  /** @param {import("api").AccountWithNews} arrival */
  const arrive = ({ banner, challenges, ...details }) => {
    learn(details);
    showBanner(banner);
    if (challenges)
      loadStyles("banner")
        .then(async () => (await imported(import("./challenges/news.js"))).show(challenges))
        .catch(() => {});
  };
  api("GET /account").then(arrive, ({ status }) => {
    if (status === 0) whenReachable(readAccount, () => account()?.id === id, 10_000);
  });
}

function ownQueues() {
  const player = account();
  return player ? waitingQueues(player.id) : [];
}

const wordsAreStalled = () => ownQueues().some((queue) => queue.failures);

function sendWaitingWords() {
  for (const queue of ownQueues()) queue.send();
}

applyTheme();
// Nothing can be shown without them, and the page says that it carries on when the connection is back.
await new Promise(function start(ready) {
  /** `goggle play` has no messages of an earlier version. @param {Config} config */
  const again = (config) => (namesAnotherVersion(config) ? location.reload() : start(ready));
  messagesReady()
    .catch(speakKeptLanguage)
    .then(ready, () => whenReachable(again, () => true));
});
whenChangedElsewhere("preferences", applyTheme);

addEventListener("screenchange", showNavigation);
addEventListener("sitelanguage", keepForOffline);
addEventListener("screenmove", () => {
  destination = currentPath();
  noteAddress();
});
addEventListener("screenstale", () => showScreen());
addEventListener("hashchange", ({ oldURL }) => {
  if (dispatchEvent(new CustomEvent("screenleave", { cancelable: true, detail: oldURL }))) showScreen(true);
});
addEventListener("banner", (event) => showBanner(/** @type {CustomEvent} */ (event).detail));
addEventListener("online", sendWaitingWords);
document.addEventListener("visibilitychange", sendWaitingWords);
session.addEventListener("change", showAgain);
session.addEventListener("deleted", () => {
  history.replaceState(null, "", "#/goodbye");
  // A refused renewal may have signed the account out a moment ago, as if it had only expired.
  forget("expired");
  if (!account()) showScreen();
});
document.addEventListener("visibilitychange", lookForUpdate);
session.addEventListener("change", sendWaitingWords);
session.addEventListener("change", readAccount);
session.addEventListener("details", showNavigation);
session.addEventListener("details", () => {
  if (account()?.guest) import("./account/cookie.js").then((cookie) => cookie.keepInCookie()).catch(() => {});
});

// Stalled words are safe on this device, but they miss the round unless the player comes back in time.
addEventListener("beforeunload", (event) => {
  if (wordsAreStalled()) event.preventDefault();
});

showScreen().then(readAccount).then(keepForOffline);
sendWaitingWords();
