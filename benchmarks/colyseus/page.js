// The browser's rules ask the page for its language, and Node has no page.

globalThis.document = { documentElement: { lang: "en" } };
Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
