/** Every face on the account page is its owner's, and follows the one that they pick. */

import { faceElement } from "../lib/faces.js";
import { onPreferenceChange, preference } from "../lib/preferences.js";

onPreferenceChange((name) => {
  if (name !== "face") return;
  for (const face of document.querySelectorAll(".face")) {
    if (!face.closest("dialog")) face.replaceWith(faceElement(preference("face")));
  }
});
