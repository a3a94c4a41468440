// The half of languages.py that runs in the page.
() => {
  if (window.proofreading) return;
  const SPOKEN = ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext"];
  const ATTRIBUTES = [...SPOKEN, "title", "placeholder", "alt", "label"];
  const EXEMPT = "script, style, noscript, textarea, kbd, code, [translate=no]";
  const seen = new Set();

  function* textNodes(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) if (walker.currentNode.data.trim()) yield walker.currentNode;
  }

  function note() {
    seen.add(document.title);
    for (const node of textNodes(document.body)) {
      if (!node.parentElement.closest(EXEMPT)) seen.add(node.data.trim());
    }
    for (const element of document.body.querySelectorAll("*")) {
      for (const name of ATTRIBUTES) seen.add(element.getAttribute(name) ?? "");
    }
  }

  /** All that the page has shown or said, without `names` and addresses. */
  function texts(names) {
    note();
    for (const element of document.body.querySelectorAll(`:not(${EXEMPT})`)) {
      for (const part of ["::before", "::after"]) {
        const { content } = getComputedStyle(element, part);
        if (content.startsWith('"')) seen.add(content);
      }
    }
    const longestFirst = names.toSorted((a, b) => b.length - a.length);
    const without = (text) => longestFirst.reduce((rest, name) => rest.replaceAll(name, " "), text);
    return [...seen].map((text) => without(text.replace(/https?:\S+/g, "")));
  }

  const stray = (names) => texts(names).filter((text) => /[A-Za-z]{2}/.test(text));

  /** Whether text passes the edge of the page, of a control, or of a box that hides the excess. */
  function overflows(node) {
    const range = new Range();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const wider = (box) => text.left < box.left - 1 || text.right > box.right + 1;
    // A font's own box is taller than a tight line, so only the loss of much of a line counts.
    const slack = parseFloat(getComputedStyle(node.parentElement).fontSize) / 2;
    const taller = (box) => text.top < box.top - slack || text.bottom > box.bottom + slack;
    for (let element = node.parentElement; element; element = element.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      if (element.matches("button, .button") && (wider(box) || taller(box))) return true;
      if (/hidden|clip/.test(overflowX) && wider(box)) return true;
      if (/hidden|clip/.test(overflowY) && taller(box)) return true;
      if (/auto|scroll/.test(overflowX)) return element.matches("dialog") && wider(box);
      if (position === "fixed") break;
    }
    return text.width > 0 && wider(document.documentElement.getBoundingClientRect());
  }

  function clipped(names) {
    const shown = ({ parentElement: parent }) =>
      parent.checkVisibility({ visibilityProperty: true }) && !parent.closest(".visually-hidden");
    return [...textNodes(document.body)]
      .filter((node) => !names.includes(node.data.trim()) && shown(node) && overflows(node))
      .map((node) => node.data.trim());
  }

  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(note).observe(document, { ...changes, attributeFilter: ATTRIBUTES });
  window.proofreading = { texts, stray, clipped };
};
