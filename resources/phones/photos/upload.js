// Posts to the computer. Unlike fetch, XMLHttpRequest tells how far an upload has come.

const PATIENCE_MS = 30000;

// Gives the computer's answer, or else { error } with a key of the page's words.
export function post(path, code, body = null, onProgress = () => {}) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    let timer;
    const keepWaiting = () => {
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), PATIENCE_MS);
    };
    request.open("POST", path);
    request.responseType = "json";
    request.setRequestHeader("X-Code", code);
    request.upload.addEventListener("progress", (event) => {
      keepWaiting();
      if (event.total) onProgress(event.loaded / event.total);
    });
    request.addEventListener("loadend", () => {
      clearTimeout(timer);
      resolve(request.response ?? { error: "unreachable" });
    });
    keepWaiting();
    request.send(body);
  });
}
