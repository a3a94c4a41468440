import { t } from "../i18n/index.js";
import { nameOf } from "../i18n/labels.js";
import { formatList } from "../ui/format.js";

/** Says who holds a season's title. @param {{name: string}[]} champions */
export function crowned(champions) {
  const names = formatList(champions.map(nameOf));
  return champions.length > 1
    ? t("{names} share the title.", { names })
    : t("{name} is the champion.", { name: names });
}
