import { el } from "../ui/dom.js";

/**
 * A name, labelled if no person played under it in that race.
 * @param {{player: string, name: string, bot: boolean}} racer
 */
export function racerName({ player, name, bot }) {
  const label = player.startsWith("ghost-") ? "Ghost" : "Bot";
  return el("span", {}, el("bdi", {}, name), bot && [" ", el("span", { class: "badge" }, label)]);
}
