/** Tells someone whose browser is too old to play. It is ES5, so that every browser can run it. */

(function () {
  // Safari 15.4, Firefox 98 and Chrome 100 are the first to have all of these.
  var needed = [
    window.HTMLDialogElement,
    window.BroadcastChannel,
    window.AbortSignal && "throwIfAborted" in AbortSignal.prototype,
    "structuredClone" in window,
    "at" in Array.prototype,
    "hasOwn" in Object
  ];
  if (needed.every(Boolean)) return;

  var script = document.querySelector("script[data-notice]");
  var notice = document.createElement("p");
  notice.id = "old-browser";
  notice.setAttribute("role", "alert");
  // Its own style, since this browser may not understand the stylesheets either.
  notice.style.cssText =
    "position:fixed;z-index:1000;top:0;left:0;right:0;margin:0;padding:16px;" +
    "background:#fff2cc;color:#000;font:bold 18px/1.4 sans-serif;text-align:center";
  notice.textContent = script && script.getAttribute("data-notice");
  document.body.insertBefore(notice, document.body.firstChild);
  // Such a browser shows the inside of every closed dialog.
  var dialogs = document.querySelectorAll("dialog");
  for (var place = 0; place < dialogs.length && !window.HTMLDialogElement; place++) {
    dialogs[place].style.display = "none";
  }
})();
