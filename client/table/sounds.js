// Quiet sounds, made on the spot so that there is nothing to download.

import { afterPaint } from "./motion.js";
import { preferences } from "./preferences.js";

/** A major pentatonic scale, in semitones: any run of its notes sounds well. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];
const ROOT_HZ = 523.25;

/** @type {AudioContext | undefined} */
let context;

/** @type {Record<"move" | "undo" | "refusal" | "home" | "win", (audio: AudioContext, cards: number) => void>} */
const SOUNDS = {
  move: (audio) => snap(audio, 1900),
  undo: (audio) => snap(audio, 1100),
  refusal: (audio) => tone(audio, 165, 0, 0.14, 0.07),
  home(audio, cards) {
    snap(audio, 1900);
    SCALE.slice(0, cards).forEach((note, turn) =>
      tone(audio, hz(note), 0.1 + turn * 0.095, 0.3, 0.025),
    );
  },
  win: (audio) =>
    [0, 4, 7, 12, 16, 19].forEach((note, turn) => tone(audio, hz(note), turn * 0.11, 0.9, 0.04)),
};

/** @param {keyof typeof SOUNDS} name @param {number} [cards] How many went home. */
export function sound(name, cards = 1) {
  if (!preferences.sound || !("AudioContext" in window)) return;
  // Safari lets sound start only from within a tap.
  if (context && context.state !== "running") context.resume().catch(() => {});
  afterPaint(() => {
    context ??= new AudioContext();
    if (context.state === "running") SOUNDS[name](context, cards);
  });
}

/** The race's own sounds: their notes, and the seconds between and of each. */
const CUES = {
  pip: { notes: [-5], apart: 0, lasting: 0.16 },
  start: { notes: [7, 12], apart: 0, lasting: 0.7 },
  ahead: { notes: [4, 9], apart: 0.09, lasting: 0.3 },
  behind: { notes: [-3, -8], apart: 0.11, lasting: 0.3 },
  finish: { notes: [-5, 0, 4], apart: 0.07, lasting: 0.5 },
  lastCall: { notes: [-12, -12, -12], apart: 0.22, lasting: 0.2 },
};

/** Plays at once, since a hidden tab paints no frame to wait for. @param {keyof typeof CUES} name */
export function cue(name) {
  if (!preferences.sound || context?.state !== "running") return;
  const { notes, apart, lasting } = CUES[name];
  for (const [turn, note] of notes.entries()) tone(context, hz(note), turn * apart, lasting, 0.035);
}

/** Lets a countdown be heard, which no tap of the player's own begins. */
export function readySoundOnTap() {
  addEventListener("click", () => {
    if (!preferences.sound || !("AudioContext" in window)) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  });
}

/** @param {number} semitones */
const hz = (semitones) => ROOT_HZ * 2 ** (semitones / 12);

/** A card landing: a few hundredths of a second of filtered noise. @param {AudioContext} audio @param {number} frequency */
function snap(audio, frequency) {
  const buffer = audio.createBuffer(1, audio.sampleRate * 0.06, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (const index of samples.keys()) samples[index] = Math.random() * 2 - 1;
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
  noise.connect(filter).connect(fading(audio, audio.currentTime, 0.06, 0.22));
  noise.start();
}

/** @param {AudioContext} audio @param {number} frequency @param {number} delay @param {number} seconds @param {number} volume */
function tone(audio, frequency, delay, seconds, volume) {
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { frequency });
  oscillator.connect(fading(audio, start, seconds, volume));
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** @param {AudioContext} audio @param {number} start @param {number} seconds @param {number} volume */
function fading(audio, start, seconds, volume) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + 0.004);
  node.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  node.connect(audio.destination);
  return node;
}
