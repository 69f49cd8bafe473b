// Where a guest goes on in this browser, by the link or the code that their other one gave.

/** @import { Screen, Visit } from "../ui/screen.js" */
import { signInGuest } from "../account/cookie.js";
import { door } from "../account/door.js";
import { bold, field, form } from "../account/form.js";
import { whenNotBusy } from "../account/guest.js";
import { progress } from "../account/progress.js";
import { guestWarning } from "../account/steps.js";
import { venueOf } from "../game/kinds.js";
import { messages } from "../messages.js";
import { api } from "../net/api.js";
import { newRequestId } from "../net/request-id.js";
import { account } from "../net/session.js";
import { h } from "../ui/dom.js";
import { forwardTo, showAgain } from "../ui/screen.js";

const t = messages("account");

const following = progress("link");

/** @type {string | null} Where the guest who has just come in was heading. */
let heading = null;

/** @param {string} code @param {AbortSignal} signal */
async function follow(code, signal) {
  // The same one until a reply arrives, or else a lost reply would use the code up.
  const request_id = following.read().id ?? newRequestId();
  following.note({ id: request_id });
  const welcome = await whenNotBusy(() => api("POST /public/link", { body: { code, request_id } }), signal);
  following.clear();
  if (!signal.aborted) heading = history.state?.destination ?? "/";
  signInGuest(welcome);
  showAgain();
}

/** The invitation that they came from, or else their newest table. @param {string} path */
async function onwards(path) {
  if (path !== "/" || account()?.only_table) return path;
  const [table] = (await api("GET /tables").catch(() => null))?.tables ?? [];
  return table ? venueOf(table).path(table.code) : path;
}

function whoGoes() {
  const held = account();
  return (
    guestWarning() ||
    (held && h("p", { class: "warning" }, ...t.parts("linkSignsOut", { name: bold(held.name) })))
  );
}

function codeBox() {
  const plain = {
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  };
  return field(t("code"), { name: "typed", ...plain });
}

/** Nothing is sent before a press, since a messenger's preview may open the link first. @param {Visit} visit @returns {Promise<Screen>} */
export default async function link({ params: { name, code }, signal }) {
  if (heading) {
    const path = await onwards(heading);
    signal.throwIfAborted();
    heading = null;
    return forwardTo(path, t("welcomeBack"));
  }
  const back = (/** @type {string} */ label) =>
    h("a", { href: `#${history.state?.destination ?? "/"}` }, label);
  if (name && name === account()?.name)
    return door(t("linkTitle"), h("p", {}, t("linkIsOwn")), back(t("carryOn")));
  return door(
    t("linkTitle"),
    h("p", {}, t(code ? "linkPitch" : "linkWhere")),
    whoGoes(),
    // A whole link may be pasted in the box.
    form([!code && codeBox()], t("linkGo"), ({ typed = code }) =>
      follow(typed.replace(/.*\/(?=.)/, ""), signal),
    ),
    h("p", { class: "other-ways" }, back(t("notNow"))),
  );
}
