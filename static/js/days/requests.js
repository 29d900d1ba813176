/** What a page asks and tells the server about matches by the day. A failure troubles nobody. */

const PATIENCE_MS = 8000;

/**
 * @param {string} url
 * @returns {Promise<any>} `null` if there is no answer in time.
 */
export async function get(url) {
  const impatience = new AbortController();
  const timer = setTimeout(() => impatience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { signal: impatience.signal });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Returns whether it was noted. It is sent even if the page is being left.
 * @param {string} match
 * @param {number} version
 * @param {boolean} isEnd Whether the match's result is on show.
 */
export async function tellSeen(match, version, isEnd) {
  const token = document.querySelector("[name=csrfmiddlewaretoken]")?.getAttribute("value") ?? "";
  const fields = { version: String(version), end: String(isEnd), csrfmiddlewaretoken: token };
  const request = { method: "POST", body: new URLSearchParams(fields), keepalive: true };
  return fetch(`/matches/${match}/seen/`, request).then(({ ok }) => ok, () => false);
}
