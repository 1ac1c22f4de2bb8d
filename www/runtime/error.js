/** Every failure of this library, but for a cancelled analysis. */
export class AntecedeError extends Error {
  /**
   * @param {import("../report.js").ErrorCode} code
   * @param {string} message
   * @param {ErrorOptions} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    this.name = "AntecedeError";
    this.code = code;
  }
}
