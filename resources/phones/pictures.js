// Pictures that are fetched again until they come. While one is missing it has the class "missing".

import { html, svg } from "./dom.js";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 8000;

export function picture(attributes) {
  return retried(html("img", { draggable: "false", ...attributes }), "src");
}

export function svgPicture(attributes) {
  return retried(svg("image", attributes), "href");
}

function retried(image, attribute) {
  let failures = 0;
  image.addEventListener("load", () => image.classList.remove("missing"));
  image.addEventListener("error", () => {
    const failed = image.getAttribute(attribute);
    const address = new URL(failed, location.href);
    image.classList.add("missing");
    const delay = Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS);
    // Under another address, since a browser may remember the failure.
    address.searchParams.set("retry", failures);
    setTimeout(() => {
      if (image.isConnected && image.getAttribute(attribute) === failed) image.setAttribute(attribute, address);
    }, delay);
  });
  return image;
}
