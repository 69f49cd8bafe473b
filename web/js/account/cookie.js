// A guest's sign-in is in a cookie as well, which outlasts the browser's storage. Only the server can write it.

/** @import { Welcome } from "api" */
import { api } from "../net/api.js";
import { account, guestCookieMonth, keepTokens } from "../net/session.js";

/** @type {string | undefined} The refresh token that this page has seen go into the cookie. */
let inCookie;
/** @type {string | undefined} The one for which it has asked. A browser that takes no cookies is not asked again. */
let askedFor;

/** Sign a guest in, in place of whoever is signed in. The reply that this came in has set the cookie. @param {Welcome} welcome */
export function signInGuest({ access_token, refresh_token, ...details }) {
  inCookie = refresh_token;
  keepTokens({ AccessToken: access_token, RefreshToken: refresh_token }, { ...details, guest: true });
}

/** Have the cookies set if they are missing, and renewed once a month. */
export async function keepInCookie() {
  const { id, refresh, guest } = account() ?? {};
  if (!guest || askedFor === refresh || guestCookieMonth() === new Date().toISOString().slice(0, 7)) return;
  askedFor = refresh;
  try {
    if (inCookie !== refresh) await api("PUT /account/cookie", { body: { refresh_token: refresh }, as: id });
    await api("PUT /account/cookie", { as: id });
  } catch {
    askedFor = undefined;
  }
}
