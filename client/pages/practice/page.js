import { t } from "../../i18n/index.js";
import { LessonOffer } from "../../lesson/offer.js";
import { handoverIn } from "../../replay/handover.js";
import { GameError } from "../../rules/errors.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { stateView } from "../../ui/state.js";
import { requested } from "./address.js";
import { Attempt } from "./attempt.js";
import { Practice } from "./practice.js";

async function start() {
  const practice = new Practice();
  const main = el("main", {}, practice.play);
  try {
    const game = handoverIn(location.hash);
    const asked = game ? await Attempt.takeOver(game) : requested();
    document.body.append(main);
    if (!game) offerLesson(practice);
    await practice.open(asked);
  } catch (error) {
    main.remove();
    document.body.append(
      siteHeader(),
      el("main", { class: "page" }, noticeOf(/** @type {Error} */ (error))),
    );
  }
}

/** @param {Error} error */
function noticeOf(error) {
  const mistaken = error instanceof GameError || error instanceof RangeError;
  const remedy = mistaken
    ? el("a", { class: "button primary", href: "play" }, t("Play another deal"))
    : el("button", { class: "primary", onclick: () => location.reload() }, t("Try again"));
  return stateView(mistaken ? "error" : "offline", {
    heading: "h1",
    title: mistaken ? t("No such deal") : t("The game did not load"),
    message: error.message,
    actions: [remedy],
  });
}

/** The offer lies under the opening deal, and goes at the first move. @param {Practice} practice */
function offerLesson(practice) {
  const { play } = practice;
  const lesson = new LessonOffer();
  play.notices.append(lesson.element);
  for (const type of ["action", "give-up"]) play.addEventListener(type, () => lesson.withdraw());
  practice.shown = (variant) =>
    LessonOffer.suits(variant) ? lesson.offerOnce() : lesson.withdraw();
}

start();
// A handed-over game opened from this very page changes only the fragment.
addEventListener("hashchange", () => location.reload());
