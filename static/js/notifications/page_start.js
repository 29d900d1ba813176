/** For every page of a browser that may show notifications: renew, and clear those that led here. */

import "./subscription.js";

async function clearSeen() {
  if (document.hidden) return;
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await registration?.getNotifications()) ?? []) {
    if (shown.data?.path === location.pathname) shown.close();
  }
}

document.addEventListener("visibilitychange", clearSeen);
clearSeen();
