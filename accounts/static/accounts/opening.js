// A link's secret is its fragment, which the server never receives. Posting it only asks whose link it is.
// The form has no action, so the address keeps the fragment, and a chat app's "Open in browser" carries it along.

const form = document.querySelector("form[data-opening]");

function post() {
  if (!location.hash) return;
  form.elements.link.value = location.hash;
  form.submit();
}

if (form) post();
// Another link, opened in this same tab, differs only in its fragment and so loads nothing by itself.
addEventListener("hashchange", () => {
  if (location.hash === "#main") return;
  location.replace(`${location.pathname}${location.search ? "" : "?again"}${location.hash}`);
});
