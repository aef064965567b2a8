// A card's picture, which is fetched again until it comes.

import { html } from "./dom.js";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 8000;

// While it is missing it has the class "missing".
export function picture(attributes) {
  let failures = 0;
  const image = html("img", { draggable: "false", error: retryLater, load: recover, ...attributes });

  function retryLater() {
    const address = new URL(image.src);
    const failed = address.href;
    image.classList.add("missing");
    const delay = Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS);
    // Under another address, since a browser may remember the failure.
    address.searchParams.set("retry", failures);
    setTimeout(() => image.isConnected && image.src === failed && (image.src = address), delay);
  }

  function recover() {
    image.classList.remove("missing");
  }

  return image;
}
