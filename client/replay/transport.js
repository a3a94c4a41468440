import { t, tc } from "../i18n/index.js";
import { icon } from "../table/tools.js";
import { el, setText } from "../ui/dom.js";
import { choice } from "../ui/form.js";
import { formatNumber } from "../ui/format.js";
import { keyName } from "../ui/keys.js";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];
/** A tab that comes back into view carries on from where it was, rather than leaping. */
const LONGEST_FRAME_MS = 250;
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14m7-14v14",
  back: "m14.5 6-6 6 6 6",
  forward: "m9.5 6 6 6-6 6",
};

/**
 * @typedef {object} Recording
 * @property {number} length In milliseconds.
 * @property {number} speed To begin with.
 * @property {() => number[]} stops The times at which something happens, in any order.
 * @property {(time: number) => string} reading A time, as the player should read it.
 * @property {(time: number) => void} show
 */

/** Play, pause, step, scrub and speed, for anything that can be shown at any time. */
export class Transport {
  time = 0;
  #recording;
  /** The animation frame that is awaited; 0 when paused. */
  #frame = 0;
  #toggle = el("button", { class: "primary", onclick: () => this.#playOrPause() });
  #reading = el("span", { class: "transport-reading figures", "aria-hidden": "true" });
  /** @type {HTMLInputElement} */
  #slider;
  #speed;

  /** @param {Recording} recording */
  constructor(recording) {
    this.#recording = recording;
    this.#slider = el("input", {
      type: "range",
      max: recording.length,
      "aria-label": t("Position in the replay"),
      oninput: () => this.stopAt(this.#slider.valueAsNumber),
    });
    this.#speed = choice(
      SPEEDS.map((speed) => [speed, `${formatNumber(speed)}×`]),
      recording.speed,
    );
    this.#speed.setAttribute("aria-label", t("Speed"));
    /** @param {string} label @param {string} outline @param {number} direction */
    const stepper = (label, outline, direction) =>
      el("button", { "aria-label": label, onclick: () => this.#step(direction) }, icon(outline));
    this.element = el(
      "div",
      { class: "transport", role: "group", "aria-label": t("Replay controls") },
      el(
        "div",
        { class: "row" },
        stepper(t("Previous move"), ICONS.back, -1),
        this.#toggle,
        stepper(t("Next move"), ICONS.forward, 1),
      ),
      this.#slider,
      this.#reading,
      this.#speed,
    );
    this.stopAt(0);
  }

  get speed() {
    return Number(this.#speed.value);
  }

  /** @param {number} time */
  seek(time) {
    const { length, reading, show } = this.#recording;
    this.time = Math.min(length, Math.max(0, time));
    this.#slider.valueAsNumber = this.time;
    this.#slider.style.setProperty("--played", `${this.time / length}`);
    this.#slider.setAttribute("aria-valuetext", reading(this.time));
    setText(this.#reading, reading(this.time));
    show(this.time);
  }

  /** @param {number} time */
  stopAt(time) {
    this.pause();
    this.seek(time);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#label(tc("replay", "Play"), ICONS.play);
  }

  /** Left and Right step. K plays and pauses, as does Space on the slider. @param {KeyboardEvent} event */
  obey(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || target === this.#speed) return;
    const onSlider = target === this.#slider;
    if (key === "ArrowLeft" || (onSlider && key === "ArrowDown")) this.#step(-1);
    else if (key === "ArrowRight" || (onSlider && key === "ArrowUp")) this.#step(1);
    else if (keyName(event) === "k" || (onSlider && key === " ")) this.#playOrPause();
    else return;
    event.preventDefault();
  }

  #playOrPause() {
    if (this.#frame) return this.pause();
    if (this.time === this.#recording.length) this.seek(0);
    this.#label(tc("replay", "Pause"), ICONS.pause);
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      this.seek(this.time + Math.min(LONGEST_FRAME_MS, now - last) * this.speed);
      last = now;
      if (this.time === this.#recording.length || !this.element.isConnected) this.pause();
      else this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  /** @param {number} direction */
  #step(direction) {
    const stops = this.#recording.stops().sort((a, b) => a - b);
    // Back from between two moves takes back the one that is showing.
    const showing = stops.findLast((stop) => stop <= this.time) ?? 0;
    this.stopAt(
      direction > 0
        ? (stops.find((stop) => stop > this.time) ?? this.#recording.length)
        : (stops.findLast((stop) => stop < showing) ?? 0),
    );
  }

  /** @param {string} words @param {string} outline */
  #label(words, outline) {
    this.#toggle.setAttribute("aria-label", words);
    this.#toggle.replaceChildren(icon(outline));
  }
}
