import { t, tc } from "../i18n/index.js";

export const STRENGTHS = [
  {
    strength: "casual",
    title: tc("bot", "Casual"),
    about: t("Takes its time, and makes mistakes."),
  },
  {
    strength: "steady",
    title: tc("bot", "Steady"),
    about: t("A match for a regular player."),
  },
  {
    strength: "expert",
    title: tc("bot", "Expert"),
    about: t("Quick, and seldom goes wrong."),
  },
];
