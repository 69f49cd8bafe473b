/** @import { Screen, Visit } from "../ui/screen.js" */
import { signInGuest } from "../account/cookie.js";
import { whenNotBusy } from "../account/guest.js";
import { messages } from "../messages.js";
import { api } from "../net/api.js";
import { Failure } from "../net/http.js";
import { account, clearGuestCookies } from "../net/session.js";
import { remember } from "../storage.js";
import { loadingState, showAgain } from "../ui/screen.js";

const t = messages("account");

/**
 * It stands in for any screen while a guest's cookie signs them in again. Until the server has answered, no form may
 * ask them for a name, since a new guest would take the cookie's place.
 * @param {Visit} visit @returns {Promise<Screen>}
 */
export default async function returning({ signal }) {
  try {
    const welcome = await whenNotBusy(() => api("POST /public/cookie"), signal);
    if (!account()) signInGuest(welcome);
  } catch (error) {
    if (!(error instanceof Failure) || !["bad_cookie", "already_kept"].includes(error.code)) throw error;
    clearGuestCookies();
    remember(error.code === "already_kept" ? "expired" : "guest-ended", true);
  }
  return { title: t("welcomeBack"), element: loadingState(t("loading")), shown: showAgain };
}
