import { identity } from "../net/identity.js";

const ASK_EVERY_MS = 3000;

/**
 * Refreshes a visible page when a race has been recorded, when the day changes, and on a return
 * to it. A refresh that fails is tried again.
 * @param {() => Promise<unknown>} refresh
 */
export function keepCurrent(refresh) {
  let version = "";

  async function check() {
    // All boards share one version, so any of them will tell.
    const news = await identity.ask("GET", `leaderboards/wins?limit=1&since=${version}`);
    if (!news) return;
    await refresh();
    version = news.version;
  }

  async function keepAsking() {
    if (!document.hidden) await check().catch(() => {});
    setTimeout(keepAsking, ASK_EVERY_MS);
  }

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refresh().catch(() => (version = ""));
  });
  setTimeout(keepAsking, ASK_EVERY_MS);
}
