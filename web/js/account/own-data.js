import { messages } from "../messages.js";
import { api } from "../net/api.js";
import { Failure } from "../net/http.js";
import { accessToken, account, forgetAccount, learn, noteUnfinished } from "../net/session.js";
import { actionButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { emailAddress } from "./address.js";
import { form, knownName, nameField, passwordField } from "./form.js";
import { isOwnPassword } from "./passwords.js";

const t = messages("account");

const LINK_LIFE_MS = 60_000;

/** @param {string} id @param {(rounds: number) => void} progress */
async function everyPage(id, progress) {
  let { next, ...data } = await api("GET /account/data", { as: id });
  while (next) {
    progress(data.rounds.length);
    const page = await api("GET /account/data", { cursor: next, as: id });
    data.rounds.push(...page.rounds);
    next = page.next;
  }
  return data;
}

/**
 * Save all that the game holds about an account as one JSON file, and return the file's name.
 * @param {string} id @param {(rounds: number) => void} progress
 */
async function downloadData(id, progress) {
  const [address, data] = await Promise.all([emailAddress(id), everyPage(id, progress)]);
  const text = JSON.stringify({ ...data, email: address?.email ?? null }, null, 2);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const download = `goggle-${data.name}.json`;
  h("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
  return download;
}

/** @param {string} id @param {string} name */
function askThenDelete(id, name) {
  const guest = account()?.guest;
  const typed = guest
    ? nameField({ name: "confirmation", autocomplete: "off" }, t("typeToConfirm", { name }))
    : passwordField(t("password"));

  /** @param {Record<string, string>} values */
  async function erase({ confirmation, password }) {
    // If a try whose reply was lost has deleted the account, this finds out, and the password is gone.
    learn(await api("GET /account", { as: id }));
    if (Boolean(guest) !== account()?.guest) {
      // It was kept in another tab, or the page had not yet learnt that it is a guest's.
      dialog.close();
      return askThenDelete(id, name);
    }
    if (guest && confirmation.toLowerCase() !== name.toLowerCase())
      throw new Failure(400, "wrong_name", t("typedOtherName", { name }));
    if (!guest && !(await isOwnPassword(password)))
      throw new Failure(400, "wrong_password", t("notYourPassword"));
    // Find out now if this sign-in has been ended. Once the deletion is noted, that would pass for its success.
    await accessToken(id, account()?.access);
    noteUnfinished(id, "deletion");
    forgetAccount(id, (await api("DELETE /account", { as: id })).shown_as);
  }

  const confirmation = form([!guest && knownName(name), typed], t("deleteForGood"), erase);
  const dialog = openDialog(
    t("deleteTitle"),
    "deletion",
    h("h2", {}, t("deleteTitle")),
    h("p", {}, t("deleteWarning")),
    confirmation,
    h("button", { class: "button", onclick: () => dialog.close() }, t("dontDelete")),
  );
  typed.querySelector("input")?.focus();
}

/** The part of Settings that downloads an account's data, or deletes it. @param {string} id @param {string} name */
export function ownData(id, name) {
  const problem = h("p", { class: "problem", role: "alert" });
  const news = h("p", { class: "news", role: "status" });

  async function download() {
    fill(problem);
    fill(news, t("gathering"));
    const file = await downloadData(id, (rounds) => {
      if (!problem.textContent) fill(news, t("gathered", { count: rounds }));
    });
    fill(news, t("downloaded", { file }));
  }

  /** @param {string} message */
  function report(message) {
    fill(news);
    fill(problem, message);
  }

  /** @param {string} text @param {Element} button */
  const offer = (text, button) => h("div", { class: "setting" }, h("span", {}, text), button);
  return h(
    "section",
    { class: "own-data card" },
    h("h2", {}, t("yourData")),
    offer(t("downloadOffer"), actionButton({}, download, report, t("download"))),
    problem,
    news,
    offer(
      t("deleteOffer"),
      h("button", { class: "button danger", onclick: () => askThenDelete(id, name) }, t("delete")),
    ),
  );
}
