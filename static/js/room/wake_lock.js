/** Keeps the screen on during a match, where the browser allows it. */

/** @type {WakeLockSentinel | null} */
let lock = null;
let isWanted = false;
let isAsking = false;

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === isWanted) return;
  isWanted = awake;
  settle();
}

async function settle() {
  const isHeld = lock?.released === false;
  if (isWanted && !isHeld && !isAsking && !document.hidden && "wakeLock" in navigator) {
    isAsking = true;
    // A battery saver may refuse, and play goes on.
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    isAsking = false;
  }
  if (!isWanted) lock?.release();
}

// The browser lets go whenever the page is hidden, and Safari grants a lock only after a tap.
for (const chance of ["visibilitychange", "pointerup", "keydown"]) {
  document.addEventListener(chance, settle, { capture: true });
}
