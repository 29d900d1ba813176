/** Dates and times in the reader's zone. The server writes them in UTC, and says so. */

import { LANGUAGE } from "./i18n.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const FORMATS = {
  month: { year: "numeric", month: "long" },
  date: { year: "numeric", month: "short", day: "numeric" },
  minute: {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  },
  second: { hour: "numeric", minute: "2-digit", second: "2-digit", timeZoneName: "short" },
};
const STAMP = /(\d{4}-\d\d-\d\d) (\d\d:\d\d) UTC/g;

/** @type {Record<string, Intl.DateTimeFormat>} Making one is slow, and a page may have hundreds. */
const formatters = {};

/** The page's language, as the reader's own region writes it. */
function locale() {
  const base = LANGUAGE.split("-")[0];
  const own = navigator.languages.find((tag) => tag.split("-")[0] === base);
  try {
    return Intl.getCanonicalLocales(own ?? LANGUAGE);
  } catch {
    // Some systems report a tag such as "en-US@posix".
    return [LANGUAGE];
  }
}

/**
 * @param {string} exact In ISO 8601.
 * @param {string} shows
 */
function written(exact, shows) {
  const moment = new Date(exact);
  if (Number.isNaN(moment.getTime())) return null;
  formatters[shows] ??= new Intl.DateTimeFormat(locale(), FORMATS[shows]);
  return formatters[shows].format(moment);
}

/** @param {string} sentence From the server, such as a refusal that says until when. */
export function withLocalTimes(sentence) {
  return sentence.replace(
    STAMP,
    (stamp, day, time) => written(`${day}T${time}Z`, "minute") ?? stamp,
  );
}

export function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    const local = time.dataset.shows && written(time.dateTime, time.dataset.shows);
    if (!local || !time.textContent) continue;
    document.title = document.title.replace(time.textContent, local);
    time.textContent = local;
    time.title = written(time.dateTime, "minute") ?? "";
  }
}
