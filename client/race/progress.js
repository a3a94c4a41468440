// How far a racer has come. A race shows progress, and its results whatever ranked them.

import { locale, t, tn } from "../i18n/index.js";

/** @typedef {{home: number, progress?: number | null}} Reach A result has `progress` only if it ranks. */

export const FULL_PROGRESS = 100;

const percent = new Intl.NumberFormat(locale, { style: "percent" });

/** "37%". @param {number} progress */
export const formatProgress = (progress) => percent.format(progress / FULL_PROGRESS);

/** "37%" or "12", where there is room for no unit. @param {Reach} reach */
export const reachFigure = ({ home, progress }) =>
  typeof progress === "number" ? formatProgress(progress) : `${home}`;

/** "37% done" or "12 home". @param {Reach} reach */
export const reachWords = ({ home, progress }) =>
  typeof progress === "number"
    ? t("{percent} done", { percent: formatProgress(progress) })
    : tn("{n} home", "{n} home", home);
