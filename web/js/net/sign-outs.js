// Ending sign-ins at Cognito. The device forgets its tokens at once, and Cognito is told as soon as it can be reached.

/** @import { Account, Tokens } from "./endpoints.js" */
import { forget, keysUnder, recall, remember } from "../storage.js";
import { pause } from "./connection.js";
import { cognito, Failure } from "./http.js";

const OWED = "signing-out/";
const RETRY_MS = 30_000;
/** Cognito is known to revoke a token that is issued just after a global sign-out, along with the old ones. */
const SETTLING_MS = 1500;

/** Whether Cognito may answer the same call later. Its throttle is a 400, and so is its trigger's. @param {unknown} error */
export const mayPass = (error) =>
  error instanceof Failure && (error.passing || /TooManyRequests|UnexpectedLambda/.test(error.code));

/** @param {string} REFRESH_TOKEN @returns {Promise<Tokens>} */
export async function renewed(REFRESH_TOKEN) {
  const request = { AuthFlow: "REFRESH_TOKEN_AUTH", AuthParameters: { REFRESH_TOKEN } };
  return (await cognito("InitiateAuth", request)).AuthenticationResult;
}

/** End all of an account's sign-ins, and wait until it is safe to make a new one. @param {Tokens} tokens */
export async function endEverySignIn({ AccessToken }) {
  await cognito("GlobalSignOut", { AccessToken });
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
}

async function tellEach() {
  for (const key of keysUnder(OWED)) {
    try {
      // Another tab may have seen to it meanwhile.
      const { refresh, everywhere } = recall(OWED + key) ?? {};
      if (everywhere) await endEverySignIn(await renewed(refresh));
      else if (refresh) await cognito("RevokeToken", { Token: refresh });
    } catch (error) {
      // This may run before the messages have come, and without them no Failure can be made.
      if (mayPass(error) || !(error instanceof Failure)) continue;
    }
    forget(OWED + key);
  }
}

let telling = Promise.resolve();
let trying = false;

/** Try once to tell Cognito of every sign-out that it has not heard of. It never fails. */
export function tellSignOuts() {
  telling = telling.then(tellEach);
  return telling;
}

async function keepTrying() {
  await tellSignOuts();
  if (trying) return;
  trying = true;
  while (keysUnder(OWED).length) await pause(RETRY_MS).then(tellSignOuts);
  trying = false;
}

/**
 * Have Cognito end a sign-in, now or later, through a reload too.
 * @param {Pick<Account, "id" | "refresh">} signIn @param {boolean} [everywhere] Ends all the account's others as well.
 */
export function endSignIn({ id, refresh }, everywhere) {
  remember(`${OWED}${id}/${refresh.slice(-12)}`, { refresh, everywhere });
  keepTrying();
}

keepTrying();
