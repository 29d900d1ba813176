/** Every page, the admin's too, shows its dates in the reader's zone. */

import { showLocalTimes } from "../lib/times.js";

showLocalTimes();
