/** The account page shows the face that is picked. */

import { byId } from "../lib/dom.js";
import { faceElement } from "../lib/faces.js";
import { onPreferenceChange, preference } from "../lib/preferences.js";

onPreferenceChange(() => byId("own-face").replaceChildren(faceElement(preference("face"))));
