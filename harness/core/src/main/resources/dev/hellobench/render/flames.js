// Draws each profile as boxes, callers above what they call, and finds methods in it.
const FRAME_HEIGHT = 17;
const NARROWEST_NAMED = 0.03;
// Narrower than a pixel or two, even on a wide screen.
const NARROWEST_DRAWN = 0.001;

/** Gives each frame of the walk the sample at which it starts. */
function placed({ names, walk }) {
  const next = [0];
  return walk.map(([depth, samples, place, gain]) => {
    const start = next[depth];
    next[depth] += samples;
    next[depth + 1] = start;
    return { depth, samples, name: names[place], start, gain };
  });
}

/** A sample counts once, even if several of its frames match. */
function samplesOf(frames) {
  let [samples, countedTo] = [0, 0];
  for (const frame of frames) {
    if (frame.start >= countedTo) {
      samples += frame.samples;
      countedTo = frame.start + frame.samples;
    }
  }
  return samples;
}

function draw(figure, frames, focus) {
  const graph = figure.querySelector(".flame");
  const search = figure.querySelector("input");
  const matched = figure.querySelector("output");
  const query = search.value.trim().toLowerCase();
  const matches = (frame) => query !== "" && frame.depth > 0 && frame.name.toLowerCase().includes(query);
  const share = (samples) => ((100 * samples) / frames[0].samples).toFixed(1) + "%";
  search.oninput = () => draw(figure, frames, focus);
  matched.value = share(samplesOf(frames.filter(matches)));
  matched.parentNode.hidden = query === "";

  // Only a differential graph has gains. The largest one gets the full colour.
  const largestGain = frames.reduce((largest, frame) => Math.max(largest, Math.abs(frame.gain)), 1);
  const differential = !Number.isNaN(largestGain);
  const change = (frame) => (frame.gain === 0 ? "" : ` (${frame.gain < 0 ? "" : "+"}${share(frame.gain)})`);
  const figures = (frame) => (differential ? share(frame.samples) + change(frame) : `${frame.samples} (${share(frame.samples)})`);
  const kind = (frame) => {
    if (differential) {
      return frame.gain < 0 ? "loss" : frame.gain > 0 ? "gain" : "same";
    }
    return /^(java|jdk|sun)\./.test(frame.name) ? "jdk" : "";
  };

  const end = focus.start + focus.samples;
  const shown = frames.filter((frame) =>
    frame.start < end && frame.start + frame.samples > focus.start && frame.samples >= NARROWEST_DRAWN * focus.samples);
  graph.style.height = FRAME_HEIGHT * (1 + Math.max(...shown.map((frame) => frame.depth))) + "px";
  graph.replaceChildren(...shown.map((frame) => {
    const left = Math.max(frame.start, focus.start);
    const right = Math.min(frame.start + frame.samples, end);
    const box = element("button", {
      title: `${frame.name}: ${figures(frame)}`,
      className: matches(frame) ? "match" : kind(frame),
      tabIndex: -1,
      onclick: () => draw(figure, frames, frame),
    }, right - left < NARROWEST_NAMED * focus.samples ? "" : frame.name.replace(/^([a-z0-9_]+\.)+(?=[A-Z])/, ""));
    if (differential) {
      box.style.setProperty("--change", 20 + (45 * Math.abs(frame.gain)) / largestGain + "%");
    }
    box.style.top = FRAME_HEIGHT * frame.depth + "px";
    box.style.left = (100 * (left - focus.start)) / focus.samples + "%";
    box.style.width = (100 * (right - left)) / focus.samples + "%";
    return box;
  }));
}

for (const graph of document.querySelectorAll(".flame")) {
  const figure = graph.closest("figure");
  const frames = placed(jsonIn(figure.querySelector("script")));
  draw(figure, frames, frames[0]);
}
