import { randomness } from "../helpers.js";
import { showWaiting } from "../waiting.js";
import { drawActions, makeForcedPass, offerOrderedMove, resumeMove } from "./actions.js";
import "./alerts.js";
import { drawChat } from "./chat.js";
import "./commands.js";
import "./flights.js";
import "./gestures.js";
import { drawHand, focusHand, nextSort } from "./hand.js";
import { followTable } from "./live.js";
import "./moments.js";
import { markSeen } from "./notebook.js";
import "./notes.js";
import { $, on, state } from "./page.js";
import { dock } from "./panels.js";
import "./reminder.js";
import { call } from "./server.js";
import "./slots.js";
import { tell } from "./stage.js";

function draw() {
  drawHand();
  drawActions();
  makeForcedPass();
  offerOrderedMove();
  drawChat();
  markSeen();
  showWaiting(state.waiting);
  $("news-turn").hidden = !state.hand?.actions.length || state.pass_for_me;
}

$("sort").addEventListener("click", nextSort);
$("news").addEventListener("close", () => document.activeElement === document.body && focusHand());
on("table-changed", draw);

const news = document.querySelector("template[data-news]");
if (news) tell(news);
if (state.needs_randomness) call("POST", "randomness/", { value: randomness() });
// Before the first draw, whose forced pass would otherwise be taken for a leftover and sent twice.
resumeMove();
draw();
dock();
followTable();
