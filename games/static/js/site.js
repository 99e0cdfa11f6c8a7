// What every page does.

import "./dialogs.js";
import "./display.js";
import "./forms.js";
import { followRegions } from "./live.js";
import { deliverLeftovers } from "./outbox.js";
import "./share.js";
import "./waiting.js";

followRegions();
document.addEventListener("region-filled", followRegions);
deliverLeftovers();

// Some browsers refuse a service worker, in private windows for one. The site works without it.
navigator.serviceWorker?.register("/sw.js").catch(() => {});
