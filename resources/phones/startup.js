// Says why the page stays empty. It is no module, and uses only old syntax, so that any browser can run it.

(function () {
  var PATIENCE_MS = 5000;

  function explain(id) {
    var texts = document.getElementById(id);
    // The first page from the table removes them.
    if (!texts) return;
    var language = (navigator.language || "").slice(0, 2).toLowerCase();
    var text = texts.querySelector('[lang="' + language + '"]') || texts.querySelector('[lang="en"]');
    text.removeAttribute("hidden");
  }

  // These are the newest features that the page cannot do without. Both came with Safari 15.4.
  if (window.WebSocket && window.HTMLDialogElement && Array.prototype.at) {
    document.documentElement.className = "supported";
    setTimeout(function () {
      explain("unreachable");
    }, PATIENCE_MS);
  } else {
    explain("too-old");
  }
})();
