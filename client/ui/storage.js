const PREFIX = "freecell-race:";

/**
 * One value that the browser keeps. Where storage is blocked or full it lasts as long as the page;
 * where it is damaged, or of another version, it reads as absent.
 * @template Value
 */
export class Stored {
  #key;
  #version;
  #valid;
  #area;
  /** @type {{value: Value | null} | null} The last write, if storage refused it. */
  #unsaved = null;

  /**
   * @param {string} name
   * @param {object} format
   * @param {number} format.version
   * @param {(value: any) => boolean} format.valid Whether a value has the right shape. May throw.
   * @param {boolean} [format.perTab] Keep it for this tab alone, until the tab closes.
   */
  constructor(name, { version, valid, perTab = false }) {
    this.#key = PREFIX + name;
    this.#version = version;
    this.#valid = valid;
    // Merely naming a blocked storage throws.
    this.#area = () => (perTab ? sessionStorage : localStorage);
  }

  /** Whether the last write will outlast the page. */
  get isSaved() {
    return this.#unsaved === null;
  }

  /** @returns {Value | null} */
  read() {
    if (this.#unsaved) return this.#unsaved.value;
    try {
      const { version, value } = JSON.parse(this.#area().getItem(this.#key) ?? "{}");
      return version === this.#version && this.#valid(value) ? value : null;
    } catch {
      return null;
    }
  }

  /** @param {Value | null} value Null removes it. */
  write(value) {
    try {
      if (value === null) this.#area().removeItem(this.#key);
      else this.#area().setItem(this.#key, JSON.stringify({ version: this.#version, value }));
      this.#unsaved = null;
    } catch {
      this.#unsaved = { value };
    }
  }
}
