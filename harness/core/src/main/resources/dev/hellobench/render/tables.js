// Sorts a table by the heading that is clicked.

/** The number that a cell begins with, such as that of "≥1,234*"; or NaN. */
const amount = (text) => parseFloat(text.replace(/^[=≥<]/, "").replaceAll(",", ""));

function sort(heading) {
  const body = heading.closest("table").tBodies[0];
  const sign = heading.ariaSort === "ascending" ? -1 : 1;
  const text = (row) => row.cells[heading.cellIndex].textContent;
  const byAmount = !heading.matches(".name") && [...body.rows].some((row) => !isNaN(amount(text(row))));
  // What is missing is not small, and goes last in both directions.
  const compare = byAmount
    ? (a, b) => isNaN(amount(a)) - isNaN(amount(b)) || sign * (amount(a) - amount(b)) || 0
    : (a, b) => sign * a.localeCompare(b, undefined, { numeric: true });
  body.append(...[...body.rows].sort((a, b) => compare(text(a), text(b))));
  [...heading.parentNode.cells].forEach((other) => other.removeAttribute("aria-sort"));
  heading.ariaSort = sign > 0 ? "ascending" : "descending";
}

document.addEventListener("click", ({ target }) => {
  const heading = target.closest("thead th");
  if (heading) {
    sort(heading);
  }
});
