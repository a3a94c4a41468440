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
