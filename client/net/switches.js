const off = document.querySelector("meta[name=switched-off]")?.getAttribute("content") ?? "";

/**
 * Tells whether the operator has switched a feature off. The server refuses it too.
 * @param {"chat" | "listing" | "quick-match"} feature
 */
export const isSwitchedOff = (feature) => off.split(" ").includes(feature);
