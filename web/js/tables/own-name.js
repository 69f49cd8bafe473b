/** @import { Screen } from "../ui/screen.js" */
/** @import { Seat } from "./seat.js" */
import { door } from "../account/door.js";
import { form } from "../account/form.js";
import { displayNameField } from "../account/guest.js";
import { messages } from "../messages.js";
import { api } from "../net/api.js";
import { learn } from "../net/session.js";
import { isHidden, isOwnAccount } from "../players/names.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showAgain } from "../ui/screen.js";

const t = messages("tables");

function renameForm() {
  const name = displayNameField({}, t("nameEverywhere"));
  const element = form([name], t("useName"), async ({ display_name }) => {
    learn(await api("PUT /account/name", { body: { display_name } }));
    if (element.isConnected) showAgain();
  });
  return element;
}

const why = () => h("p", {}, t("nameRefused"));

/** For somebody whose name a clean table has refused. @returns {Screen} */
export function askForAnotherName() {
  const element = renameForm();
  return { ...door(t("anotherName"), why(), element), shown: () => element.querySelector("input")?.focus() };
}

export function askInADialog() {
  openDialog(t("anotherName"), "confirm", h("h2", {}, t("anotherName")), why(), renameForm());
}

/** Tells somebody that their name is hidden, and asks for another if that would help. @param {Seat} seat */
export function ownNameNote({ table, nameOf }) {
  const own = [...table.players, ...table.watchers].find(({ name }) => isOwnAccount(name));
  if (!own || !isHidden(own)) return null;
  const name = nameOf(own.name);
  if (table.hidden_by_host?.includes(own.name)) return h("p", {}, t("hostHidYourName", { name }));
  const ask = h("button", { class: "link", "data-key": "rename", onclick: askInADialog }, t("anotherName"));
  return h("p", {}, `${t("yourNameTooRude", { name })} `, ask);
}
