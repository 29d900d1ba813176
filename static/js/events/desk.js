/** Sends the page's commands without leaving it, and asks first where one cannot be undone. */

import { gettext } from "../lib/i18n.js";
import { ask, toast } from "../lib/notices.js";

/** @type {WeakSet<HTMLButtonElement>} */
const sending = new WeakSet();

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement} button
 */
async function send(form, button) {
  const body = new FormData(form);
  if (button.name) body.set(button.name, button.value);
  const { question, detail = "" } = button.dataset;
  if (question && !(await ask(question, detail, button.textContent ?? ""))) return;
  const response = await fetch(form.action, {
    method: "POST",
    body,
    headers: { Accept: "application/json" },
  });
  /** @type {{error?: string, next?: string, form_key?: string}} */
  const answer = await response.json();
  if (answer.error) return toast(answer.error);
  if (answer.next) return location.assign(answer.next);
  form.reset();
  form.querySelector("[name=form_key]")?.setAttribute("value", answer.form_key ?? "");
}

/** @param {() => Promise<void>} refresh */
export function enableDesk(refresh) {
  // Captured, so that the site's guard against a second submit leaves these forms to us.
  document.addEventListener("submit", onSubmit, { capture: true });

  /** @param {SubmitEvent} event */
  async function onSubmit(event) {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || !("command" in form.dataset)) return;
    const button = event.submitter ?? form.querySelector("button");
    if (!(button instanceof HTMLButtonElement)) return;
    event.preventDefault();
    if (sending.has(button)) return;
    sending.add(button);
    const card = button.closest("section");
    await send(form, button).catch(() => toast(gettext("That did not get through. Try again.")));
    sending.delete(button);
    await refresh();
    // A command often does away with its own button, and the keyboard should stay nearby.
    if (card && !button.isConnected && document.activeElement === document.body) {
      card.tabIndex = -1;
      card.focus({ preventScroll: true });
    }
  }
}
