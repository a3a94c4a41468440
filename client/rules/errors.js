/** A refusal, with a code for programs and a sentence for players. */
export class GameError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "GameError";
    this.code = code;
  }
}

/** Gives the refusal that an attempt throws, or null if it goes through. @param {() => unknown} attempt */
export function refusalIn(attempt) {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}
