// Shows one step at a time. Without this script, and on paper, all of them show.

const sections = [...document.querySelectorAll("section")];
const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));
const slider = /** @type {HTMLInputElement} */ (nav.querySelector("input"));
const [back, next] = nav.querySelectorAll("button");

/** @param {number} wanted */
function show(wanted) {
  const index = Math.max(0, Math.min(wanted || 0, sections.length - 1));
  for (const [n, section] of sections.entries()) section.classList.toggle("current", n === index);
  slider.valueAsNumber = index;
  history.replaceState(null, "", `#${index}`);
}

back.addEventListener("click", () => show(slider.valueAsNumber - 1));
next.addEventListener("click", () => show(slider.valueAsNumber + 1));
slider.addEventListener("input", () => show(slider.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const now = slider.valueAsNumber;
  const wanted = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: sections.length }[event.key];
  if (wanted === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  show(wanted);
});

nav.hidden = false;
document.body.classList.add("stepping");
show(Number(location.hash.slice(1)));
