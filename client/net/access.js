/**
 * Reloads the page if a private server's code has been changed, so that its form asks for the new one.
 * @param {{code?: string} | undefined} refusal
 */
export function askForNewCode(refusal) {
  if (refusal?.code === "access_needed") location.reload();
}
