/** The page on which people choose how to be told. */

import { byId } from "../lib/dom.js";
import { PushSwitch } from "./switch.js";

new PushSwitch(byId("push")).show();
