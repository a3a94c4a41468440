import { t, tc } from "../../i18n/index.js";
import { nameOf } from "../../i18n/labels.js";
import { isSwitchedOff } from "../../net/switches.js";
import { can } from "../../race/modes.js";
import { offerReport } from "../../reporting/report.js";
import { closingButton, confirm } from "../../ui/dialog.js";
import { el, setText } from "../../ui/dom.js";
import { report } from "../../ui/toast.js";
import { mutedForMe } from "./chat/muting.js";
import { liveDialog } from "./live-dialog.js";

/** @import { ChatLine, Person, Room } from "../../net/protocol.js" */
/** @import { RoomLink } from "../../net/room.js" */

/**
 * What can be done about someone else: by anyone, and by the host.
 * @param {RoomLink} link
 * @param {Person} person
 * @param {ChatLine} [line] The message by which they were chosen.
 */
export function showPerson(link, person, line) {
  const [player, name] = [person.id, nameOf(person)];
  /** @param {string} type @param {object} [fields] */
  const order = (type, fields) => report(link.ask({ type, player, ...fields }));
  /** @param {string} type @param {Parameters<typeof confirm>[0]} question */
  const orderIfSure = async (type, question) => (await confirm(question)) && order(type);

  const isMuted = () => link.state?.room.muted.includes(player);
  const isRacing = () =>
    link.state?.room.phase === "racing" &&
    link.state.racers.some((racer) => racer.player === player && !racer.outcome);
  const risksForfeit = () =>
    isRacing() &&
    link.state?.race?.entrants.some(({ id, bot }) => id === player && !bot) &&
    link.state.racers.some((racer) => racer.player === link.me && racer.outcome !== "finished");

  const hush = closingButton(mutedForMe.has(player) ? t("Unmute for me") : t("Mute for me"), () =>
    mutedForMe.set(player, !mutedForMe.has(player)),
  );
  const mute = closingButton("", () => order("mute", { muted: !isMuted() }));
  const handOver = closingButton(t("Make host"), () =>
    orderIfSure("hand_over", {
      title: t("Make {name} the host?", { name }),
      message: t("Only they can give the role back."),
      action: t("Make host"),
    }),
  );
  const remove = closingButton(t("Remove from seat"), () =>
    isRacing()
      ? orderIfSure("remove", {
          title: t("Remove {name}?", { name }),
          message: risksForfeit()
            ? t("Their race ends here. If they are ahead of you, you forfeit the race.")
            : t("Their race ends here."),
          action: tc("a player from their seat", "Remove"),
          danger: true,
        })
      : order("remove"),
  );
  const bar = closingButton(t("Bar from the room"), () =>
    orderIfSure("bar", {
      title: t("Bar {name}?", { name }),
      message: risksForfeit()
        ? t(
            "They can neither take a seat nor chat until you forgive them in the host tools. If they are ahead of you, you forfeit the race.",
          )
        : t("They can neither take a seat nor chat until you forgive them in the host tools."),
      action: t("Bar"),
      danger: true,
    }),
  );

  const reportName = closingButton(t("Report this name"), () =>
    offerReport(t("Report this name"), name, { kind: "name", player }),
  );
  const reportMessage =
    line?.reaction === false &&
    closingButton(t("Report this message"), () =>
      offerReport(t("Report this message"), line.text, {
        kind: "message",
        player,
        room: link.state?.room.code ?? "",
        at: line.at,
      }),
    );

  const content = el(
    "div",
    { class: "choices" },
    hush,
    mute,
    handOver,
    remove,
    bar,
    reportMessage,
    reportName,
  );
  liveDialog(link, name, [content], ({ room }) => {
    const seated = room.players.find(({ id }) => id === player);
    const [hosting, bot] = [room.host === link.me, Boolean(seated?.bot)];
    const moderating = (hosting || can(room, "moderate")) && !isShielded(room, player, link.me);
    setText(mute, isMuted() ? t("Unmute for everyone") : t("Mute for everyone"));
    reportName.hidden = bot;
    hush.hidden = bot || isSwitchedOff("chat");
    mute.hidden = !moderating || hush.hidden;
    bar.hidden = !moderating || bot;
    handOver.hidden = !hosting || bot || !seated?.present || !mayTakeOver(room, player, link.me);
    remove.hidden = !moderating || !seated;
  });
}

/**
 * Nobody moderates a room's owner, and only the owner its co-hosts.
 * @param {Room} room @param {string} player @param {string} [me]
 */
const isShielded = ({ organisers = [] }, player, me) =>
  organisers.includes(player) && me !== organisers[0];

/** A co-host hands over only to another. @param {Room} room @param {string} player @param {string} [me] */
function mayTakeOver({ organisers = [] }, player, me) {
  const cohosts = organisers.slice(1);
  return !cohosts.includes(me ?? "") || cohosts.includes(player);
}
