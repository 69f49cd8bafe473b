/** @import { Config } from "../net/endpoints.js" */
import { messages } from "../messages.js";

const t = messages("account");

/** @typedef {{CodeDeliveryDetails?: {Destination?: string}}} Sent Cognito's reply to a request for a code. */

/**
 * What to tell a player about the code that confirms an account or resets its password.
 * @typedef {object} CodeWording
 * @property {string} offer Before asking for a reset.
 * @property {string} ask The button that does so.
 * @property {(sent: Sent) => string} toReset
 * @property {(sent: Sent) => string} resetAskedAgain
 * @property {string} secondCode When the code for a reset turns out to have confirmed the account instead.
 * @property {string} confirmTitle
 * @property {(sent: Sent) => string} toConfirm
 * @property {string} askAgain
 * @property {(sent: Sent) => string} askedAgain
 */

/** @param {Sent} sent */
const address = (sent) => sent.CodeDeliveryDetails?.Destination ?? t("yourAddress");

/** @returns {CodeWording} */
export const byEmail = () => ({
  offer: t("mailOffer"),
  ask: t("sendCode"),
  toReset: (sent) => t("mailToReset", { email: address(sent) }),
  // Cognito makes up a destination for an account that has no address, so nothing is promised.
  resetAskedAgain: (sent) => t("mailResetAgain", { email: address(sent) }),
  secondCode: t("mailSecondCode"),
  confirmTitle: t("mailConfirmTitle"),
  toConfirm: (sent) => t("mailToConfirm", { email: address(sent) }),
  askAgain: t("sendNewCode"),
  askedAgain: (sent) => t("mailAskedAgain", { email: address(sent) }),
});

/** @returns {CodeWording} */
const inPerson = () => ({
  offer: t("inPersonOffer"),
  ask: t("inPersonAsk"),
  toReset: () => t("inPersonToReset"),
  resetAskedAgain: () => t("inPersonAskedAgain"),
  secondCode: t("inPersonSecondCode"),
  confirmTitle: t("inPersonConfirmTitle"),
  toConfirm: () => t("inPersonToConfirm"),
  askAgain: t("inPersonAskAgain"),
  askedAgain: () => t("inPersonAskedAgain"),
});

/** @param {Config} config */
export const codeWording = ({ local }) => (local ? inPerson() : byEmail());
