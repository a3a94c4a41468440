// The one inline script. It fetches what the server has joined, tries again if that fails, and
// links the modules, so that the page and its late chunks share one instance of each.

/**
 * @typedef {object} Script What web/site/bundles.py writes.
 * @property {Record<string, (use: Function, late: Function) => object>} modules
 * @property {object} entries The translations that these modules use.
 * @property {string} entry Only in a page's own script, as is `chunks`.
 * @property {Record<string, string[]>} chunks The addresses for each path given to `import()`.
 */

(async () => {
  /** Quick at first: during an upgrade, the next try may reach a hub that has the file. */
  const PAUSES_MS = [0, 50, 100, 200, 400, 800, 1500, 0];
  /** When a try that has had no answer is joined by another. */
  const STALLED_MS = 8000;

  const find = (/** @type {string} */ selector) =>
    /** @type {any} */ (document.querySelector(selector));
  const [script, stylesheet, failed] = ["script[src]", "[rel=stylesheet]", "#failed"].map(find);
  /** @param {number} ms @returns {Promise<void>} */
  const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
  /** @type {Script["modules"]} */
  const modules = {};
  /** @type {Record<string, any>} */
  const instances = {};
  /** @type {Record<string, Promise<Script>>} */
  const chunks = {};
  /** @type {Script} */
  let page;
  let retries = 0;

  // An invitation's access code has become a cookie, and need not stay on show in the address bar.
  const root = document.baseURI;
  const invitation = location.href.slice(root.length).match(/^access\/[^/?#]+\/?(.*)/);
  if (invitation) {
    find("base").href = root;
    history.replaceState(null, "", root + invitation[1]);
  }

  /** @param {string} address @param {(url: string) => Promise<any>} load */
  async function persist(address, load) {
    /** @type {Promise<any>[]} */
    const tries = [];
    for (const pause of PAUSES_MS) {
      // A browser remembers that a module failed, so each retry has an address of its own.
      const query = tries.length ? `?try=${++retries}` : "";
      tries.push(load(new URL(address + query, document.baseURI).href));
      const loaded = await Promise.race([Promise.any(tries), sleep(STALLED_MS)]).catch(() =>
        sleep(pause),
      );
      if (loaded) return loaded;
    }
    const outdated = await isOutdated();
    const message = failed.dataset[outdated ? "outdated" : "unreachable"];
    throw Object.assign(new Error(message), { outdated });
  }

  /** Whether the server would now give this page another script, or ask for a new access code. */
  async function isOutdated() {
    try {
      const fresh = await fetch(location.href, { signal: AbortSignal.timeout(STALLED_MS) });
      if (fresh.status === 401) return true;
      const html = await fresh.text();
      return html.includes("<base ") && !html.includes(script.getAttribute("src"));
    } catch {
      return false;
    }
  }

  /** @param {string} address @returns {Promise<Script>} */
  async function add(address) {
    const added = (await persist(address, (url) => import(url))).default;
    Object.assign(modules, added.modules);
    Object.assign(use("i18n/catalogue.js").entries, added.entries);
    return added;
  }

  /** Several `import()` calls may need one chunk. @param {string} address */
  function addOnce(address) {
    return (chunks[address] ??= add(address).catch((error) => {
      delete chunks[address];
      throw error;
    }));
  }

  /** Stands for `import`. @param {string} path */
  function use(path) {
    return (instances[path] ??= modules[path](use, late));
  }

  /** Stands for `import()`. @param {string} path */
  async function late(path) {
    await Promise.all((page.chunks[path] ?? []).map(addOnce));
    return use(path);
  }

  /** @param {string} href */
  const addStyles = (href) =>
    new Promise((onload, onerror) =>
      stylesheet.after(Object.assign(stylesheet.cloneNode(), { href, onload, onerror })),
    );

  /** @param {string} worker */
  async function keepOffline(worker) {
    await (await navigator.serviceWorker.register(worker)).update();
  }

  // For the console, and for tests: `await importModule("rules/index.js")`.
  const added = add(script.src).then((own) => (page = own));
  Object.assign(window, {
    importModule: (/** @type {string} */ path) => added.then(() => late(path)),
  });

  try {
    // This script waits for the stylesheet, which has by now either come or failed.
    const styled = getComputedStyle(document.documentElement).getPropertyValue("--page");
    const [{ entry }] = await Promise.all([added, styled || persist(stylesheet.href, addStyles)]);
    use(entry);
    // There is none on plain http, and the site does without it wherever it is refused.
    const worker = find("meta[name=service-worker]")?.content;
    if (worker) keepOffline(worker).catch(() => {});
  } catch (error) {
    const reload = () => location.reload();
    const { outdated } = /** @type {{outdated?: boolean}} */ (error);
    if (outdated) return reload();
    find(".opening").remove();
    document.body.append(failed.content);
    find("body > main:last-child button").onclick = reload;
    addEventListener("online", reload);
    if (outdated === undefined) reportError(error);
  }
})();
