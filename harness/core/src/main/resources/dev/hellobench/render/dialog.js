// Opens a row to its trials. The open dialog is an entry in the history, so that Back closes it.
const LEAST_DRAG = 4;
const dialog = document.querySelector("dialog");
let pressed = null;

function show(place) {
  const detail = jsonIn(document.getElementById("detail-" + place));
  dialog.querySelector("h2").textContent = detail.title;
  dialog.querySelector(".rounds").replaceChildren(...detail.rounds.flatMap((round, roundIndex) => [
    element("h3", {}, round.title),
    element("p", { className: "aside" }, round.folder),
    ...round.files.map((file, fileIndex) =>
      element("details", { open: roundIndex + fileIndex === 0 }, element("summary", {}, file.name), element("pre", {}, file.text))),
  ]));
  dialog.showModal();
  dialog.scrollTop = 0;
}

function isOutside({ target, clientX, clientY }) {
  const box = dialog.getBoundingClientRect();
  return target === dialog && (clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom);
}

/** A drag that selects text ends with a click too. A click from the keyboard has a count of 0. */
const selectsText = (click) => click.detail > 0 && !getSelection().isCollapsed
  && Math.hypot(click.clientX - pressed.clientX, click.clientY - pressed.clientY) >= LEAST_DRAG;

document.addEventListener("pointerdown", (event) => (pressed = event));
document.addEventListener("click", (click) => {
  const row = click.target.closest("tr[data-detail]");
  if (row && !selectsText(click)) {
    history.pushState({ detail: row.dataset.detail }, "");
    show(row.dataset.detail);
  } else if (click.detail === 1 && isOutside(click) && isOutside(pressed)) {
    // The second half of a double click on a row lands outside too, and must not close it.
    dialog.close();
  }
});
dialog.addEventListener("close", () => history.state?.detail && history.back());

const followHistory = () => (history.state?.detail ? show(history.state.detail) : dialog.close());
addEventListener("popstate", followHistory);
followHistory();
