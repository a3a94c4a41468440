// A series whose leaders ended level on points and wins.

import { t } from "../i18n/index.js";
import { formatTime } from "../ui/format.js";
import { isComplete } from "./rounds.js";

/** @import { Series } from "../net/protocol.js" */

/** Whether it ended level, though time may have settled that. @param {Series} series */
export function endedLevel(series) {
  if (series.knockout) return false;
  const [first, second] = series.table;
  return (
    isComplete(series) && !!second && first.points === second.points && first.wins === second.wins
  );
}

/**
 * Says how a tie was settled, or is about to be. It is empty if there was none.
 * @param {Series | null} series
 */
export function tieWords(series) {
  if (!series) return "";
  const [first, second] = series.table;
  switch (series.settled_by) {
    case "time":
      return t("Level on points, so total time decided: {best} against {next}.", {
        best: formatTime(first.total_ms ?? 0),
        next: formatTime(second.total_ms ?? 0),
      });
    case "finishes":
      return t("Level on points, so games finished decided: {best} against {next}.", {
        best: first.finishes ?? 0,
        next: second.finishes ?? 0,
      });
    case "extra_round":
      return t("A tie was settled by an extra round.");
    default:
      return series.planned?.length && !isComplete(series)
        ? t("The series was tied, so there is one more round.")
        : "";
  }
}
