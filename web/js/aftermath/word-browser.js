/** @import { BoardWord, StandingView } from "api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Outcome } from "./outcome.js" */
import { bestFirst } from "../game/rules.js";
import { messages } from "../messages.js";
import { hasProfile, isHidden, namer, profileLink } from "../players/names.js";
import { segmented } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { emptyState, loadInto } from "../ui/screen.js";
import { pointCount } from "../ui/wording.js";
import { chipList, legend } from "../words/chips.js";
import { playersWords } from "./outcome.js";
import { tally } from "./standings.js";

const t = messages("results");

/** @param {Child} title @param {string} note */
const heading = (title, note) => h("h2", {}, title, " ", h("small", {}, note));

/** @param {Outcome} outcome @param {StandingView | undefined} player @returns {Promise<Child[]>} */
async function playerWords(outcome, player) {
  if (!player) return [emptyState(t("tilesNone"), h("p", {}, t("noList")))];
  const { round, results } = outcome;
  const words = await playersWords(outcome, player.name);
  const nameOf = namer([...results.players, player]);
  const whose = player.name === results.me?.name ? "your" : "their";
  const name = nameOf(player.name);
  const listed = !player.computer && hasProfile(player.name) && !isHidden(player);
  return [
    heading(nameOf.within(t(`${whose}Words`, { name })), `${pointCount(player.score)} · ${tally(player)}`),
    listed &&
      h(
        "p",
        { class: "profile-link" },
        profileLink(player.name, nameOf.within(t(`${whose}Records`, { name }))),
      ),
    legend(round.settings),
    ...chipList(outcome, words.toSorted(bestFirst)),
  ];
}

/** @param {Outcome} outcome @returns {Child[]} */
function bestWords(outcome) {
  const { round, solution } = outcome;
  const words = solution.words.filter(({ best }) => best).sort(bestFirst);
  const found = words.filter(({ mine }) => mine).length;
  const title = round.settings.best ? t("bestPossibleWords", { best: round.settings.best }) : t("everyWord");
  return [
    heading(title, `${pointCount(round.best_score)}${found ? ` · ${t("foundOfThem", { found })}` : ""}`),
    ...chipList(outcome, words),
  ];
}

/** @param {Outcome} outcome @param {string} title @param {(word: BoardWord) => boolean} wanted @returns {Child[]} */
function missedWords(outcome, title, wanted) {
  const { words: all, withheld } = outcome.solution;
  const words = all.filter(wanted);
  const common = words.filter(({ common }) => common).sort(bestFirst);
  const rare = words.filter(({ common }) => !common).sort((a, b) => a.rarity - b.rarity || bestFirst(a, b));
  /** @param {string} name @param {BoardWord[]} group */
  const part = (name, group) => {
    return group.length ? [h("h3", {}, name), ...chipList(outcome, group)] : [];
  };
  return [
    heading(title, t("pickAWord")),
    !words.length && emptyState(t("tilesAll"), h("p", {}, t("allFound"))),
    ...part(t("commonWords"), common),
    ...part(t("rarerWords"), rare),
    h(
      "p",
      { class: "note" },
      t("listHas", { listed: words.length, count: outcome.round.word_count }),
      withheld > 0 && ` ${t("withheld", { count: withheld })}`,
    ),
  ];
}

/** One player's words, the best possible, and those missed. @param {Outcome} outcome @param {StandingView | undefined} player */
export function wordBrowser(outcome, player) {
  const { best } = outcome.round.settings;
  const body = h("div", { class: "browser-body", tabindex: -1 });
  const lists = {
    player: () => playerWords(outcome, player),
    best: async () => bestWords(outcome),
    missed: async () => missedWords(outcome, t("moreToDiscover"), ({ mine }) => !mine),
    nobody: async () => missedWords(outcome, t("nobodyFound"), ({ finders }) => !finders),
  };
  /** @param {keyof typeof lists} name */
  const show = (name) => loadInto(body, t("fetchingWords"), lists[name]);
  const names = {
    player: t("found"),
    best: best ? t("bestTab", { best }) : t("all"),
    missed: t("missed"),
    nobody: t("nobodyTab"),
  };
  const first = player ? "player" : "best";
  const tabs = segmented(t("wordsToShow"), names, first, show);
  const element = h("section", { class: "browser card", "aria-label": t("words") }, tabs.element, body);
  show(first);
  return {
    element,
    /** @param {StandingView} chosen */
    async showPlayer(chosen) {
      player = chosen;
      tabs.press("player");
      await show("player");
      body.focus({ preventScroll: true });
      const { top } = element.getBoundingClientRect();
      if (top < 0 || top > innerHeight - 200) element.scrollIntoView();
    },
  };
}
