/** @import { StandingView } from "api" */
/** @import { Outcome } from "./outcome.js" */

import { messages } from "../messages.js";
import { api } from "../net/api.js";
import { namer, nameTag } from "../players/names.js";
import { earned, inPoints, rankBadge } from "../players/ranking.js";
import { moreButton } from "../ui/controls.js";
import { h, spoken } from "../ui/dom.js";
import { emptyState } from "../ui/screen.js";
import { figure, wordCount } from "../ui/wording.js";
import { placed } from "./outcome.js";

const t = messages("results");

/** @param {number} average */
export const twoPlaces = (average) => figure(average, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** "63 words (50 count) · average 3.10". @param {StandingView} player */
export function tally({ word_count, counted_count, average, head_start }) {
  const counting = counted_count < word_count ? ` ${t("counting", { count: counted_count })}` : "";
  const helped = head_start > 1 ? ` · ${t("headStart", { times: head_start })}` : "";
  return `${wordCount(word_count)}${counting} · ${t("averageOf", { average: twoPlaces(average) })}${helped}`;
}

/**
 * Everybody's rank, a page at a time, with the viewer's own row kept in sight.
 * @param {Outcome} outcome @param {StandingView | undefined} chosen @param {(player: StandingView) => void} choose
 */
export function standings({ round, results }, chosen, choose) {
  const { me } = results;
  const known = [...results.players, ...(me ? [me] : [])];
  let nameOf = namer(known);

  /** @param {StandingView} player */
  function row(player) {
    const own = player.name === me?.name;
    const onclick = () => {
      element.querySelector("[aria-current]")?.removeAttribute("aria-current");
      button.setAttribute("aria-current", "true");
      choose(player);
    };
    const button = h(
      "button",
      { onclick, "aria-current": player.name === chosen?.name && "true" },
      rankBadge(player.removed ? null : earned(player.rank, player.score)),
      " ",
      nameTag(player, nameOf, Boolean(player.removed) && "removed"),
      h("b", {}, ` ${figure(player.score)}`, spoken(` ${inPoints(player.score).unit}, `)),
      h("small", {}, tally(player)),
    );
    return h("li", { class: own && "own" }, button);
  }

  const list = h("ol", {}, ...results.players.map(row));
  // Until the viewer's page is loaded, their row waits at the end. Either way it sticks within the box.
  const listed = results.players.some(({ name }) => name === me?.name);
  const ahead = me && !listed ? h("ol", { class: "own" }, row(me)) : null;
  let cursor = results.next;

  async function addPage() {
    const page = await api("GET /rounds/{id}/results", { id: round.id, cursor });
    const rows = placed(page.players, known);
    known.push(...rows);
    nameOf = namer(known);
    list.append(...rows.map(row));
    if (page.players.some(({ name }) => name === me?.name)) ahead?.remove();
    cursor = page.next;
    return cursor !== null;
  }

  const element = h(
    "section",
    { class: "standings card", "aria-label": t("standings") },
    h("h2", {}, `${t("standings")} `, h("small", {}, t("playerCount", { count: results.player_count }))),
    results.player_count
      ? h(
          "div",
          { class: "standings-box" },
          list,
          cursor && moreButton(t("morePlayers"), list, addPage),
          ahead,
        )
      : emptyState(t("tilesNone"), h("p", {}, t("noWordsEntered"))),
  );
  return element;
}
