import { t, tn } from "../../../i18n/index.js";
import { nameOf } from "../../../i18n/labels.js";
import { contenders, knockoutUnderWay, sidelinedWords } from "../../../race/knockout.js";
import { isSolitary } from "../../../race/modes.js";
import { comingRound } from "../../../race/rounds.js";
import { formatList, sentences } from "../../../ui/format.js";

/** @import { Player, Room } from "../../../net/protocol.js" */

/**
 * Some players, as a sentence names them.
 * @typedef {object} Group
 * @property {boolean} you Whether the reader is one.
 * @property {number} others
 * @property {string | null} name The other's, if there is just one.
 */

/** What the next race is waiting for. @param {Room} room @param {string} [me] */
export const waitingFor = (room, me) => sentences(sidelinedWords(room, me), holdUp(room, me));

/** @param {Room} room @param {string} [me] */
function holdUp(room, me) {
  const players = contenders(room);
  const hosting = room.host === me;
  if (isSolitary(room)) return "";
  if (players.length === 0) return t("Nobody has a seat yet.");
  if (players.length === 1) {
    return hosting
      ? t("Send the link to friends, or start alone.")
      : t("Waiting for more players.");
  }
  const unready = players.filter(({ id, present, ready }) => present && !ready && id !== room.host);
  if (unready.length) return notReady(groupOf(unready, me));

  const host = players.find(({ id }) => id === room.host);
  const away = players.filter((player) => !player.present);
  if (away.length && knockoutUnderWay(room)) {
    return t("Waiting for {names}. If the host starts now, whoever misses the round is out.", {
      names: formatList(away.map(nameOf)),
    });
  }
  if (host && !host.present) {
    return t(
      "Waiting for {name}, the host, to come back. After a minute, someone here stands in and can start.",
      { name: nameOf(host) },
    );
  }
  // With everyone here ready, only the room's absent owner can be holding the race up.
  if (host?.ready && away.length) {
    return sentences(
      away.length === 1
        ? t("Waiting for {name} to come back.", { name: nameOf(away[0]) })
        : t("Waiting for the room’s own host to come back."),
      hosting
        ? t("You are standing in as host, and can start.")
        : t("{name} is standing in as host, and can start.", { name: nameOf(host) }),
    );
  }
  if (hosting) return t("Everyone here is ready.");
  return host
    ? t("Waiting for {name} to start.", { name: nameOf(host) })
    : t("Waiting for the others.");
}

/** Says who wants to go on after a race. @param {Room} room @param {string} [me] */
export function whoIsReady(room, me) {
  const ready = contenders(room).filter((player) => player.ready && !player.bot);
  if (ready.length === 0) return "";
  const [group, round] = [groupOf(ready, me), comingRound(room)];
  return round ? readyForRound(group, round) : readyForRematch(group);
}

/** @param {Player[]} players @param {string} [me] @returns {Group} */
function groupOf(players, me) {
  const others = players.filter(({ id }) => id !== me);
  const name = others.length === 1 ? nameOf(others[0]) : null;
  return { you: others.length < players.length, others: others.length, name };
}

/** @param {Group} group */
function notReady({ you, others, name }) {
  if (others === 0) return t("You are not ready yet.");
  if (name) {
    return you
      ? t("You and {name} are not ready yet.", { name })
      : t("{name} is not ready yet.", { name });
  }
  return you
    ? tn("You and {n} other are not ready yet.", "You and {n} others are not ready yet.", others)
    : tn("{n} player is not ready yet.", "{n} players are not ready yet.", others);
}

/** @param {Group} group @param {number} round */
function readyForRound({ you, others, name }, round) {
  if (others === 0) return t("You are ready for round {round}.", { round });
  if (name) {
    return you
      ? t("You and {name} are ready for round {round}.", { name, round })
      : t("{name} is ready for round {round}.", { name, round });
  }
  return you
    ? tn(
        "You and {n} other are ready for round {round}.",
        "You and {n} others are ready for round {round}.",
        others,
        { round },
      )
    : tn(
        "{n} player is ready for round {round}.",
        "{n} players are ready for round {round}.",
        others,
        { round },
      );
}

/** @param {Group} group */
function readyForRematch({ you, others, name }) {
  if (others === 0) return t("You are ready for a rematch.");
  if (name) {
    return you
      ? t("You and {name} are ready for a rematch.", { name })
      : t("{name} is ready for a rematch.", { name });
  }
  return you
    ? tn(
        "You and {n} other are ready for a rematch.",
        "You and {n} others are ready for a rematch.",
        others,
      )
    : tn("{n} player is ready for a rematch.", "{n} players are ready for a rematch.", others);
}
