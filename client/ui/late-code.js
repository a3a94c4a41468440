/**
 * Fetches code that a page is no use without, and so never gives up. After an upgrade of the
 * server it reloads the page.
 * @template Code
 * @param {() => Promise<Code>} fetch Runs an `import`.
 */
export async function untilFetched(fetch) {
  for (;;) {
    try {
      return await fetch();
    } catch (error) {
      const { outdated } = /** @type {{outdated?: boolean}} */ (error);
      if (outdated === undefined) throw error;
      if (outdated) location.reload();
    }
  }
}
