// The page's one audio context, which a browser only lets a touch start.

let context = null;

export function audio() {
  // On an iPhone, this mixes with the player's music instead of stopping it.
  if (!context && navigator.audioSession) navigator.audioSession.type = "ambient";
  return (context ??= new AudioContext());
}

// At every touch, because a phone stops all media when its screen locks.
export function whenTouched(start) {
  for (const touch of ["click", "touchend"]) addEventListener(touch, start, { capture: true });
}
