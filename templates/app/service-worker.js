{% load i18n static %}{% get_current_language as language %}// Shows pushes, and keeps one page for when the site cannot be reached. Nothing else is cached.
// The name changes with every release and language, which makes browsers fetch that page again.
const CACHE = "meldhall {% get_static_prefix %} {{ language }}";
const OFFLINE = "{% url 'offline' %}";

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(OFFLINE)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith("meldhall ") && name !== CACHE;
  const cleared = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || event.request.method !== "GET") return;
  event.respondWith(fetch(event.request).catch(() => caches.match(OFFLINE, { ignoreVary: true })));
});

// Every push shows something: a browser ends the subscription of a site that stays silent.
addEventListener("push", (event) => {
  const { title = "Meldhall", body, path, tag, badge, lang } = readPush(event.data);
  const icon = "{% static 'img/icon-192.png' %}";
  const options = { body, icon, lang, tag, renotify: Boolean(tag), data: { path } };
  const counted = Number.isInteger(badge) && navigator.setAppBadge?.(badge).catch(() => {});
  event.waitUntil(Promise.all([registration.showNotification(title, options), counted]));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(ownAddress(event.notification.data?.path)));
});

addEventListener("pushsubscriptionchange", (event) => {
  event.waitUntil(subscribeAgain(event.oldSubscription?.endpoint ?? ""));
});

function readPush(data) {
  try {
    return data.json() ?? {};
  } catch {
    return {};
  }
}

function ownAddress(path) {
  const isPath = typeof path === "string" && path.startsWith("/");
  // Joined as text, so that "//elsewhere" stays a path.
  return new URL(location.origin + (isPath ? path : "/"));
}

// Another page is never taken over, since it may hold a live match.
async function show(address) {
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find(({ url }) => new URL(url).pathname === address.pathname);
  const focused = await open?.focus().catch(() => null);
  if (!focused) await clients.openWindow(address.href);
}

async function subscribeAgain(replaces) {
  const route = "{% url 'push_subscription' %}";
  const { key, token } = await (await fetch(route)).json();
  if (!key) return;
  const made = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const fields = { endpoint: made.endpoint, ...made.toJSON().keys, replaces, csrfmiddlewaretoken: token };
  await fetch(route, { method: "POST", body: new URLSearchParams(fields) });
}
