/** Asking the server something from a page that has no socket. */

import { gettext } from "../lib/i18n.js";
import { toast } from "../lib/notices.js";

const PATIENCE_MS = 15000;

/**
 * Returns the answer, or `null` once the player has been told why there is none.
 * @param {string} url
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function post(url, body = {}) {
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.getElementsByName("csrfmiddlewaretoken")
  );
  const impatience = new AbortController();
  const timer = setTimeout(() => impatience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": fields[0]?.value ?? "" },
      body: JSON.stringify(body),
      signal: impatience.signal,
    });
    const token = response.headers.get("X-CSRFToken");
    if (token) for (const field of fields) field.value = token;
    const answer = await response.json().catch(() => null);
    if (response.ok && answer) return answer;
    toast(answer?.reason ?? troubleWith(response.status));
  } catch {
    toast(gettext("The site cannot be reached. Your tiles are as you left them: try again."));
  } finally {
    clearTimeout(timer);
  }
  return null;
}

/** @param {number} status */
function troubleWith(status) {
  return status === 429 || status >= 500
    ? gettext("The site is busy. Try again in a moment.")
    : gettext("This page is out of date. Reload it, and your tiles will be as you left them.");
}
