// Makes a link within the page land on its heading. A chapter out of sight has only a guessed
// height, and would push the heading away when it gets its real one.
const SCREENS_AROUND = 3;

function layOut(first, next) {
  let height = 0;
  for (let section = first; section && height < SCREENS_AROUND * innerHeight; section = section[next]) {
    section.classList.add("laid-out");
    section.dispatchEvent(new Event("needed", { bubbles: true }));
    height += section.offsetHeight;
  }
}

function land() {
  const target = document.getElementById(location.hash.slice(1));
  if (target) {
    layOut(target.previousElementSibling, "previousElementSibling");
    layOut(target, "nextElementSibling");
    target.scrollIntoView();
  }
}

addEventListener("hashchange", land);
land();
