import { t } from "../../i18n/index.js";
import { LessonOffer } from "../../lesson/offer.js";
import { handoverIn } from "../../replay/handover.js";
import { el } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { stateView } from "../../ui/state.js";
import { requested } from "./address.js";
import { Attempt } from "./attempt.js";
import { Practice } from "./practice.js";

function start() {
  let asked;
  try {
    const game = handoverIn(location.hash);
    asked = game ? Attempt.takeOver(game) : requested();
  } catch (error) {
    const notice = stateView("error", {
      heading: "h1",
      title: t("No such deal"),
      message: /** @type {Error} */ (error).message,
      actions: [el("a", { class: "button primary", href: "play" }, t("Play another deal"))],
    });
    return document.body.append(siteHeader(), el("main", { class: "page" }, notice));
  }
  const practice = new Practice();
  document.body.append(el("main", {}, practice.play));
  practice.open(asked);
  if (!(asked instanceof Attempt)) offerLesson(practice.play);
}

/** The offer lies under the opening deal, and goes at the first move. @param {import("../../table/play.js").Play} play */
function offerLesson(play) {
  const lesson = new LessonOffer();
  play.notices.append(lesson.element);
  for (const type of ["action", "give-up"]) play.addEventListener(type, () => lesson.withdraw());
  lesson.offerOnce();
}

start();
// A handed-over game opened from this very page changes only the fragment.
addEventListener("hashchange", () => location.reload());
