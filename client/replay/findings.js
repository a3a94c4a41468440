// "Learn from it": what a game shows, each finding with a way to its position in a replay.

import { t, tn } from "../i18n/index.js";
import { Refusal } from "../net/api.js";
import { el } from "../ui/dom.js";
import { formatClock, formatNumber, sentences } from "../ui/format.js";
import { askReview } from "./line.js";
import { openSolversWin } from "./review.js";
import { detoursIn, pausesIn } from "./time-spent.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Line } from "./line.js" */
/** @import { Stretch } from "./time-spent.js" */
/** @import { Timeline } from "./timeline.js" */

const MOST_STRETCHES = 3;

/**
 * Lists what any game shows, whether raced or practised.
 * @param {Timeline} timeline
 * @param {Line} line The moves that stood at its end.
 * @param {object} ways
 * @param {(time: number) => void} ways.seek
 * @param {(line: Line) => unknown} ways.practise
 */
export function findings(timeline, line, { seek, practise }) {
  const pauses = pausesIn(timeline);
  const { detours, takenBack } = detoursIn(timeline);
  const lost = formatDuration(detours.reduce((sum, { ms }) => sum + ms, 0));
  const undone = takenBack
    ? tn("{time}, for {n} move taken back.", "{time}, for {n} moves taken back.", takenBack, {
        time: lost,
      })
    : t("No move was taken back.");
  return el(
    "ul",
    { class: "findings" },
    finding(
      t("Longest pauses"),
      !pauses.length && t("There was no pause to speak of."),
      stretchButtons(pauses, seek),
    ),
    finding(t("Time lost to undo"), undone, stretchButtons(detours, seek)),
    againstSolver(timeline, line, practise),
  );
}

/** @param {string} title @param {Child} words @param {Child[]} buttons */
export function finding(title, words, buttons) {
  return el(
    "li",
    {},
    el("div", {}, el("h3", {}, title), words && el("p", {}, words)),
    el("div", { role: "group", "aria-label": title }, buttons),
  );
}

/** "4.2 s", or from a minute up "1:05". @param {number} ms */
function formatDuration(ms) {
  if (ms >= 60_000) return formatClock(ms);
  const maximumFractionDigits = ms < 10_000 ? 1 : 0;
  return formatNumber(ms / 1000, {
    style: "unit",
    unit: "second",
    unitDisplay: "narrow",
    maximumFractionDigits,
  });
}

/** @param {Stretch[]} stretches @param {(time: number) => void} seek */
function stretchButtons(stretches, seek) {
  return stretches
    .slice(0, MOST_STRETCHES)
    .map(({ at, ms, move }) =>
      el(
        "button",
        { onclick: () => seek(at) },
        el("b", {}, formatDuration(ms)),
        " ",
        el("small", {}, t("at move {number}", { number: move })),
      ),
    );
}

/** @param {Timeline} timeline @param {Line} line @param {(line: Line) => unknown} practise */
function againstSolver({ last: { board, moves } }, line, practise) {
  const [words, buttons] = [el("span", { role: "status" }), el("span")];
  const opening = { ...line, moves: [] };
  const played = board.won
    ? tn("This win took {n} move.", "This win took {n} moves.", moves)
    : tn("This game ended after {n} move.", "This game ended after {n} moves.", moves);
  /** @param {string} more @param {...HTMLElement} ways */
  function say(more, ...ways) {
    words.textContent = sentences(played, more);
    buttons.replaceChildren(...ways);
  }
  async function compare() {
    say(t("Asking the solver…"));
    try {
      const review = await askReview(opening);
      if (!review.line.length) return say(t("The solver found no win."));
      const count = review.line.filter(({ auto }) => !auto).length;
      const onclick = () => openSolversWin(opening, review, practise);
      say(
        board.type.variant.hidden
          ? tn(
              "The solver, which sees every card, takes {n}.",
              "The solver, which sees every card, takes {n}.",
              count,
            )
          : tn("The solver takes {n}.", "The solver takes {n}.", count),
        el("button", { onclick }, t("Watch the solver")),
      );
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      say(refusal.message, el("button", { onclick: compare }, t("Try again")));
    }
  }
  compare();
  return finding(t("Against the solver"), words, [buttons]);
}
