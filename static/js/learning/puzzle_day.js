/** Tells the server the reader's zone, so that "today" is theirs, and mends a page drawn without it. */

const COOKIE = "meldhall_zone";
const YEAR_SECONDS = 365 * 24 * 3600;

const zoneSent = () => document.cookie.match(`(?:^|; )${COOKIE}=([^;]*)`)?.[1] ?? "0";

const [sent, minutes] = [zoneSent(), -new Date().getTimezoneOffset()];
if (sent !== String(minutes)) {
  document.cookie = `${COOKIE}=${minutes}; Max-Age=${YEAR_SECONDS}; Path=/; SameSite=Lax`;
}

const page = /** @type {HTMLElement | null} */ (document.querySelector("[data-today]"));
const today = new Date(Date.now() + minutes * 60_000).toISOString().slice(0, 10);
// Only when the cookie has just changed, so neither a wrong clock nor a refused cookie makes a loop.
if (page && page.dataset.today !== today && zoneSent() !== sent) {
  if (page.dataset.again) location.replace(page.dataset.again);
  else location.reload();
} else if (page?.dataset.again) history.replaceState(null, "", location.pathname);
