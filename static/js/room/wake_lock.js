/** Keeps the screen on during a match, where the browser allows it. */

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  if (awake && !lock && !document.hidden && "wakeLock" in navigator) {
    // A battery saver may refuse, and play goes on.
    lock = navigator.wakeLock.request("screen").catch(() => null);
  } else if (lock && (!awake || document.hidden)) {
    lock.then((sentinel) => sentinel?.release());
    lock = null;
  }
}

// The browser lets go whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(wanted));
