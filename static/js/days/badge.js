/** The count on the installed app's icon. */

/** @param {number} count */
export function showBadge(count) {
  const app = /** @type {{setAppBadge?: (count: number) => Promise<void>}} */ (navigator);
  // Nought clears it. A browser may refuse, as Safari does until notifications are allowed.
  app.setAppBadge?.(count).catch(() => {});
}
