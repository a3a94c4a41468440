import { t } from "../i18n/index.js";
import { shareAddress } from "./address.js";
import { openDialog } from "./dialog.js";
import { el, frontmost } from "./dom.js";
import { toast } from "./toast.js";

/** Whether `shareLink` opens the device's share sheet, as people expect on phones only. */
export const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;

/**
 * Offers a link through the share sheet, or else copies it.
 * @param {string} path As `shareAddress` takes it.
 * @param {string} title
 */
export async function shareLink(path, title) {
  const url = shareAddress(path);
  if (hasShareSheet) {
    try {
      return await navigator.share({ url, title });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  await copyText(url, t("Link copied"));
}

/**
 * Copies text and says so. If the browser will not, shows the text for copying by hand.
 * @param {string} text
 * @param {string} [confirmation]
 */
export async function copyText(text, confirmation = t("Copied")) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) {
      const field = el("textarea", { readonly: true, "aria-label": t("Text to copy") }, text);
      openDialog(t("Copy this"), field);
      return field.select();
    }
  }
  toast(confirmation);
}

/**
 * The only way on plain http, which has no `navigator.clipboard`.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = el("textarea", { class: "visually-hidden", readonly: true }, text);
  frontmost().append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
