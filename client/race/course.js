import { t } from "../i18n/index.js";
import { el, setText } from "../ui/dom.js";
import { ordinal } from "../ui/format.js";
import { keyedList } from "../ui/list.js";
import { colourOf, emblemNumber, emblemOf } from "./emblems.js";
import { handicapWords } from "./handicaps.js";
import { FULL_PROGRESS, reachWords } from "./progress.js";
import { racerName } from "./racer-name.js";
import { spaced } from "./spacing.js";
import { noteOn } from "./standings.js";

/** @import { Standing } from "./standings.js" */

/** With more racers than this, those who are not named are drawn small, in lanes. */
const FEW = 6;
const LANES = 3;
/** In ems: the least between the centres of two large emblems, and between two names. */
const [EMBLEM_GAP, NAME_GAP] = [1.25, 0.7];
/** Names may fill this much of the course, or they would stray from their emblems. */
const NAMES_FILL = 0.85;
/** How far a name may reach past either end of the emblems' run, in ems. */
const NAME_OVERHANG = 1.3;
const MOST_NAMED = 6;

/**
 * The whole field on one road, from the deal to the flag. Every racer has an emblem on it, and
 * those who matter most to the viewer are named above it. It is sized by its font.
 * @param {string} label
 */
export function course(label) {
  const list = el("ul", { "aria-label": label });
  const element = el("div", { class: "course" }, list);
  /** @type {Map<string, ReturnType<typeof runner>>} */
  const runners = new Map();
  /** @type {Standing[]} */
  let field = [];
  /** @type {string | undefined} */
  let me;

  /** The browser reports sizes, so that a move never has to wait for a layout. */
  /** @type {WeakMap<Element, number>} */
  const widths = new WeakMap();
  let em = 0;
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) widths.set(target, contentRect.width);
    em = parseFloat(getComputedStyle(list).fontSize);
    arrange();
  });
  sizes.observe(list);

  const showRunners = keyedList(
    list,
    (/** @type {Standing} */ racer) => `${racer.player} ${racer.name} ${racer.player === me}`,
    (racer) => {
      const made = runner(racer, racer.player === me);
      made.element.style.setProperty("--lane", `${(field.indexOf(racer) % LANES) - 1}`);
      runners.set(racer.player, made);
      sizes.observe(made.name);
      return made;
    },
  );

  /** @param {Standing} racer */
  function nameWidth({ player }) {
    const name = runners.get(player)?.name;
    return ((name && widths.get(name)) ?? 0) + NAME_GAP * em;
  }

  function arrange() {
    const length = widths.get(list);
    if (!length) return;
    let room = NAMES_FILL * length;
    const named = byInterest(field, me)
      .slice(0, MOST_NAMED)
      .filter((racer) => (room -= nameWidth(racer)) >= 0);
    const rearFirst = field.toSorted((a, b) => a.way - b.way || b.place - a.place);
    const large = rearFirst.filter((racer) => field.length <= FEW || named.includes(racer));

    /** @type {Map<Standing, number>} */
    const spots = new Map(field.map((racer) => [racer, (racer.way / FULL_PROGRESS) * length]));
    /** @param {Standing[]} racers @param {(racer: Standing) => number} widthOf @param {number} overhang */
    const apart = (racers, widthOf, overhang) => {
      const wanted = racers.map((racer) => ({ at: spots.get(racer) ?? 0, width: widthOf(racer) }));
      const centres = spaced(wanted, -overhang, length + overhang);
      return new Map(racers.map((racer, index) => [racer, centres[index]]));
    };
    // Level racers fan out like a hand of cards, so that none hides another.
    const gap = EMBLEM_GAP * em;
    for (const [racer, at] of apart(large, () => gap, gap / 2)) spots.set(racer, at);
    const overhang = NAME_OVERHANG * em;
    const names = apart(
      large.filter((racer) => named.includes(racer)),
      nameWidth,
      overhang,
    );

    for (const [racer, at] of spots) {
      const { element: item, name } = runners.get(racer.player) ?? {};
      if (!item || !name) continue;
      // Not by custom properties, which would have all of the emblem styled again.
      item.style.translate = `${at}px`;
      // A name that is not shown must not widen the page either.
      const nameAt = names.get(racer) ?? apart([racer], nameWidth, overhang).get(racer) ?? at;
      name.style.translate = `calc(${nameAt - at}px - 50%)`;
      item.classList.toggle("named", names.has(racer));
    }
  }

  /** @param {Standing[]} standings In starting order. @param {string} [viewer] */
  function show(standings, viewer) {
    [field, me] = [standings, viewer];
    showRunners(field);
    for (const [player, { element, name }] of runners) {
      if (list.contains(element)) continue;
      sizes.unobserve(name);
      runners.delete(player);
    }
    element.classList.toggle("crowded", field.length > FEW);
    arrange();
  }

  return { element, show };
}

/** @param {Standing} first @param {boolean} mine */
function runner(first, mine) {
  const name = racerName({ ...first, name: mine ? t("You") : first.name });
  name.querySelector(".emblem")?.remove();
  name.className = "course-name";
  const spoken = el("span", { class: "visually-hidden" });
  const token = el("span", { class: "course-token" }, emblemOf(first));
  const element = el("li", { class: mine && "mine" }, token, name, spoken);
  const number = emblemNumber(first);
  if (number !== undefined) element.style.setProperty("--colour", colourOf(number));

  /** @param {Standing} racer */
  function show(racer) {
    const help = handicapWords(racer.handicap);
    const facts = [noteOn(racer), reachWords(racer), racer.placed && ordinal(racer.place), help];
    element.title = help;
    element.classList.toggle("helped", help !== "");
    element.classList.toggle("waiting", Boolean(racer.held));
    setText(spoken, ` ${facts.filter(Boolean).join(", ")}`);
    element.classList.toggle("leads", racer.leads);
    element.classList.toggle("endangered", racer.endangered);
    element.classList.toggle("out", Boolean(racer.status) && racer.outcome !== "finished");
  }

  return { element, name, show };
}

/**
 * Orders the field by whom to name: the viewer, the leader, whoever is in danger, the rival just
 * ahead, the one just behind, then the rest from the top.
 * @param {Standing[]} field
 * @param {string} [me]
 */
function byInterest(field, me) {
  const mine = field.find(({ player }) => player === me);
  const ranked = field.filter((racer) => racer !== mine).sort((a, b) => a.place - b.place);
  const notable = [...ranked.slice(0, 1), ...ranked.filter(({ endangered }) => endangered)];
  if (!mine) return [...new Set([...notable, ...ranked])];
  const ahead = ranked.filter(({ place }) => place < mine.place).length;
  const near = ranked.slice(Math.max(0, ahead - 1), ahead + 1);
  return [...new Set([mine, ...notable, ...near, ...ranked])];
}
