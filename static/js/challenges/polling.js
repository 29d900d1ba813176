/**
 * Asks only while the page is in sight: what it is sent counts as seen, and nobody is led to a
 * table while they are away.
 * @param {string} url
 * @param {number} everyMs
 * @param {(response: Response) => Promise<void>} read
 */
export function poll(url, everyMs, read) {
  let isAsking = false;
  async function ask() {
    if (document.hidden || isAsking) return;
    isAsking = true;
    try {
      const response = await fetch(url);
      if (response.ok) await read(response);
    } catch {
      // Offline for now.
    }
    isAsking = false;
  }
  setInterval(ask, everyMs);
  document.addEventListener("visibilitychange", ask);
}
