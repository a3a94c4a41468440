import { openDialog } from "../../ui/dialog.js";
import { el } from "../../ui/dom.js";
import { report } from "../../ui/toast.js";

/** @import { Strength } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/** @type {[Strength, string, string][]} */
const STRENGTHS = [
  ["casual", "Casual", "Takes its time, and makes mistakes."],
  ["steady", "Steady", "A match for a regular player."],
  ["expert", "Expert", "Quick, and seldom goes wrong."],
];

/** @param {RoomLink} link */
export function chooseBot(link) {
  const buttons = STRENGTHS.map(([strength, name, about]) => {
    const onclick = () => {
      dialog.close();
      report(link.ask({ type: "add_bot", strength }));
    };
    return el("button", { onclick }, name, " ", el("small", {}, about));
  });
  const dialog = openDialog(
    "Add a bot",
    el("div", { class: "choices" }, buttons),
    el("p", { class: "soft" }, "Bots are on no leaderboard, and change nobody’s rating."),
  );
}
