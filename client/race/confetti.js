import { paced, reducedMotion } from "../table/motion.js";
import { el } from "../ui/dom.js";
import { Stored } from "../ui/storage.js";

const PIECES = 60;
const FALL_MS = 2200;
const RACES_KEPT = 20;

/** @type {Stored<string[]>} */
const celebrated = new Stored("celebrated", { version: 1, valid: Array.isArray });

/** Lets suits fall over the page, once for a race in this browser. @param {string} race */
export function confetti(race) {
  const past = celebrated.read() ?? [];
  // A tab that is out of sight would use the moment up.
  if (past.includes(race) || document.hidden) return;
  celebrated.write([...past, race].slice(-RACES_KEPT));
  if (reducedMotion.matches || !paced(FALL_MS)) return;
  const sky = el("div", { class: "confetti", "aria-hidden": "true" });
  const falls = Array.from({ length: PIECES }, (_, n) => {
    const piece = sky.appendChild(el("span", {}, "♠♥♣♦"[n % 4], "\ufe0e"));
    const [across, drift] = [100 * Math.random(), Math.random() - 0.5];
    return piece.animate(
      {
        translate: [`${across}vw -10vh`, `${across + 30 * drift}vw 105vh`],
        rotate: ["0turn", `${3 * drift}turn`],
      },
      {
        duration: FALL_MS * (1 + Math.random() / 2),
        delay: n * 15,
        easing: "ease-in",
        fill: "both",
      },
    ).finished;
  });
  document.body.append(sky);
  Promise.allSettled(falls).then(() => sky.remove());
}
