import { t, tc } from "../i18n/index.js";

/** `minutes` is the usual time for a deal, as docs/solver.md has it. */
export const STRENGTHS = [
  {
    strength: "casual",
    title: tc("bot", "Casual"),
    minutes: 7,
    about: t("Takes its time, and makes mistakes."),
  },
  {
    strength: "steady",
    title: tc("bot", "Steady"),
    minutes: 4,
    about: t("A match for a regular player."),
  },
  {
    strength: "expert",
    title: tc("bot", "Expert"),
    minutes: 2,
    about: t("Quick, and seldom goes wrong."),
  },
];
