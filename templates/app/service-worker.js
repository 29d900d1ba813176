{% load static %}// Keeps one page, for when the site cannot be reached. Nothing else is cached, so nothing goes stale.
// The name changes with every release, which makes browsers fetch that page again.
const CACHE = "meldhall {% get_static_prefix %}";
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
