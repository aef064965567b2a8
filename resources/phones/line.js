// The WebSocket to the table. It comes back by itself, and then repeats whatever was not answered.

const PING_MS = 5000;
const PATIENCE_MS = 4000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 2000;

export class Line {
  #listener;
  #socket = null;
  // The table answers each request, in order.
  #unanswered = [];
  #retryMs = FIRST_RETRY_MS;
  #deadline = null;

  // The listener has greeting(), heard(message) and reached(isOnline). The first redial() opens the line.
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#probe(), PING_MS);
    // A phone that slept may hold a socket that is long dead.
    for (const waking of ["online", "pageshow", "visibilitychange"]) addEventListener(waking, () => this.#probe());
  }

  ask(request) {
    return new Promise((resolve) => {
      this.#unanswered.push({ request, resolve });
      if (this.#isOpen) this.#socket.send(JSON.stringify(request));
    });
  }

  redial() {
    this.#hangUp();
    this.#socket = Object.assign(new WebSocket(`ws://${location.host}/line`), {
      onopen: () => this.#greet(),
      onmessage: (event) => this.#hear(JSON.parse(event.data)),
      onclose: () => this.#lose(),
    });
    this.#expectNews();
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  #greet() {
    const repeats = this.#unanswered.filter((each) => each.resolve).map((each) => ({ ...each, repeated: true }));
    this.#unanswered = [{ request: this.#listener.greeting() }, ...repeats];
    for (const { request } of this.#unanswered) this.#socket.send(JSON.stringify(request));
  }

  #hear(message) {
    this.#stopWaiting();
    this.#retryMs = FIRST_RETRY_MS;
    this.#listener.reached(true);
    if (message.kind === "done" || message.kind === "refused") {
      const { resolve, repeated } = this.#unanswered.shift() ?? {};
      // A repeat that comes too late most likely counted the first time.
      resolve?.(repeated && message.code === "too-late" ? { kind: "done" } : message);
    } else {
      this.#listener.heard(message);
    }
  }

  #probe() {
    if (document.hidden || !this.#isOpen) return;
    this.#socket.send(JSON.stringify({ kind: "ping" }));
    this.#expectNews();
  }

  #expectNews() {
    this.#deadline ??= setTimeout(() => this.#lose(), PATIENCE_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#deadline);
    this.#deadline = null;
  }

  #lose() {
    this.#hangUp();
    // One quick try comes first, so that waking up shows no warning.
    if (this.#retryMs > FIRST_RETRY_MS) this.#listener.reached(false);
    this.#deadline = setTimeout(() => this.redial(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
  }

  #hangUp() {
    this.#stopWaiting();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
