// Sends a sketch's edits one at a time, in order. Those not yet answered wait in this tab's storage, so they outlast a
// reload, a lost signal and an ended session.

const RETRY_MS = 3000;
const TYPING_MS = 700;

export class SketchQueue {
  #sending = null;
  #timer = null;

  /** `onAnswer(sketch)` follows each edit, and `onTrouble` gets "signal", "session" or null. */
  constructor(address, token, { onAnswer, onTrouble }) {
    Object.assign(this, { address, token, onAnswer, onTrouble });
    this.waiting = JSON.parse(sessionStorage.getItem(address) ?? "[]");
    addEventListener("online", () => this.send());
  }

  /** `edit` is one of the server's, or `{ undo: version }` or `{ clear: true }`. */
  add(edit) {
    this.#keep([...this.waiting, edit]);
    this.send();
  }

  /** Takes the place of the last key's edit in the same field, and waits for a pause. */
  addTyping(edit) {
    const last = this.waiting.at(-1);
    const fieldOf = (each) => `${each.edit} ${each.pin} ${Object.keys(each)}`;
    const isSameField = last && last !== this.#sending && fieldOf(last) === fieldOf(edit);
    this.#keep([...(isSameField ? this.waiting.slice(0, -1) : this.waiting), edit]);
    this.#sendIn(TYPING_MS);
  }

  async send() {
    if (this.#sending || !this.waiting.length) return;
    const edit = (this.#sending = this.waiting[0]);
    const body = new URLSearchParams({ ...(edit.edit ? { edit: JSON.stringify(edit) } : edit), csrfmiddlewaretoken: this.token });
    const answer = await fetch(this.address, { method: "POST", body, redirect: "manual" }).catch(() => null);
    const sketch = answer?.ok && (await answer.json().catch(() => null));
    this.#sending = null;
    if (!sketch) {
      const isShutOut = answer && (answer.type === "opaqueredirect" || [403, 404].includes(answer.status));
      if (!isShutOut) this.#sendIn(RETRY_MS);
      return this.onTrouble(isShutOut ? "session" : "signal");
    }
    this.#keep(this.waiting.slice(1));
    this.onTrouble(null);
    this.onAnswer(sketch);
    this.send();
  }

  #sendIn(pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), pause);
  }

  #keep(edits) {
    this.waiting = edits;
    sessionStorage.setItem(this.address, JSON.stringify(edits));
  }
}
