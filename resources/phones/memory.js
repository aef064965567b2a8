// What the phone remembers. A browser that refuses storage still plays, until the page is closed.

const MOST_TOKENS = 8;
const unsaved = new Map();

function recall(storage, name) {
  try {
    return unsaved.get(name) ?? JSON.parse(window[storage].getItem(name));
  } catch {
    return null;
  }
}

function remember(storage, name, value) {
  try {
    window[storage].setItem(name, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

export const tokens = () => recall("localStorage", "tokens") ?? [];
export const keepToken = (token) => remember("localStorage", "tokens", [token, ...tokens()].slice(0, MOST_TOKENS));

// By this secret the table knows the phone again while it waits for a seat.
export function device() {
  if (!recall("localStorage", "device")) {
    remember("localStorage", "device", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  }
  return recall("localStorage", "device");
}

export const language = () => recall("localStorage", "language");
export const keepLanguage = (code) => remember("localStorage", "language", code);

export const wantsSound = () => recall("localStorage", "sound") === true;
export const keepSound = (wanted) => remember("localStorage", "sound", wanted);

// The page of a result that is being read. It outlives a reload.
export const reading = () => recall("sessionStorage", "reading");
export const keepReading = (page) => remember("sessionStorage", "reading", page);

// A choice that is not yet confirmed outlives a reload, but not the occasion that it was made for.
export function draftFor(occasion) {
  const draft = recall("sessionStorage", "draft");
  return draft?.occasion === occasion ? draft : { occasion };
}

export const keepDraft = (draft) => remember("sessionStorage", "draft", draft);
