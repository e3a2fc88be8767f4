// Draws each profile as boxes, callers above what they call.
const FRAME_HEIGHT = 17;
const NARROWEST_NAMED = 0.03;

/** Gives each frame of the walk the sample at which it starts. */
function placed(walk) {
  const next = [0];
  return walk.map(([depth, samples, name]) => {
    const start = next[depth];
    next[depth] += samples;
    next[depth + 1] = start;
    return { depth, samples, name, start };
  });
}

function draw(graph, frames, focus) {
  const end = focus.start + focus.samples;
  const shown = frames.filter((frame) => frame.start < end && frame.start + frame.samples > focus.start);
  graph.style.height = FRAME_HEIGHT * (1 + Math.max(...shown.map((frame) => frame.depth))) + "px";
  graph.replaceChildren(...shown.map((frame) => {
    const left = Math.max(frame.start, focus.start);
    const right = Math.min(frame.start + frame.samples, end);
    const box = element("button", {
      title: `${frame.name}: ${frame.samples} (${(100 * frame.samples / frames[0].samples).toFixed(1)}%)`,
      className: /^(java|jdk|sun)\./.test(frame.name) ? "jdk" : "",
      tabIndex: -1,
      onclick: () => draw(graph, frames, frame),
    }, right - left < NARROWEST_NAMED * focus.samples ? "" : frame.name.replace(/^([a-z0-9_]+\.)+(?=[A-Z])/, ""));
    box.style.top = FRAME_HEIGHT * frame.depth + "px";
    box.style.left = (100 * (left - focus.start)) / focus.samples + "%";
    box.style.width = (100 * (right - left)) / focus.samples + "%";
    return box;
  }));
}

for (const graph of document.querySelectorAll(".flame")) {
  const frames = placed(jsonIn(graph.closest("figure").querySelector("script")));
  draw(graph, frames, frames[0]);
}
