/**
 * Moves things along a line so that none overlaps, each as little as it can. They keep their
 * order, and a group that has to make room is centred on where its members wanted to be.
 * @param {{at: number, width: number}[]} things In order, each with its centre.
 * @param {number} from
 * @param {number} to
 * @returns {number[]} Their centres.
 */
export function spaced(things, from, to) {
  /** `wanted` sums where each member would have the group begin. */
  /** @type {{left: number, width: number, wanted: number, members: number[]}[]} */
  const groups = [];
  for (const { at, width } of things) {
    let group = { left: 0, width, wanted: at - width / 2, members: [width / 2] };
    for (;;) {
      const ideal = group.wanted / group.members.length;
      group.left = Math.max(from, Math.min(ideal, to - group.width));
      const before = groups.at(-1);
      if (!before || before.left + before.width <= group.left) break;
      groups.pop();
      before.wanted += group.wanted - before.width * group.members.length;
      before.members.push(...group.members.map((centre) => before.width + centre));
      before.width += group.width;
      group = before;
    }
    groups.push(group);
  }
  return groups.flatMap(({ left, members }) => members.map((centre) => left + centre));
}
