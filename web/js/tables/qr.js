import { messages } from "../messages.js";
import { api } from "../net/api.js";
import { Failure } from "../net/http.js";
import { fill, h } from "../ui/dom.js";
import { qrPicture } from "../ui/qr-picture.js";

const t = messages("invitations");

const RETRY_MS = 10_000;

/**
 * A square that fills with a link's QR code. Its width is for the caller's styles to set.
 * @param {string} code @param {string} link
 */
export function qrCode(code, link) {
  const place = h("div", { class: "qr" });
  async function load() {
    try {
      const { rows } = await api("GET /tables/{code}/qr", { code, link });
      fill(place, qrPicture(rows, t("qrCode"))).hidden = false;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      // The code and the link still invite.
      place.hidden = true;
      if (error.passing) setTimeout(() => place.isConnected && load(), RETRY_MS);
    }
  }
  load();
  return place;
}
