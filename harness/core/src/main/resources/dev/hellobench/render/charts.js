// Draws each figure's Chart with ECharts, once it comes near the screen or the page is printed.
const SHAPES = [
  "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
  "M-3.5-3.5h7v7h-7z",
  "M0-4l4.5 8h-9z",
  "M0-5l5 5-5 5-5-5z",
  "M0 4l4.5-8h-9z",
];
// The same hues for the palette's three darkest colours, which a dark ground would swallow.
const ON_DARK = { "#332288": "#7766DD", "#882255": "#B03A74", "#117733": "#238C45" };
const BAR_ROW = 26;
const BAR_ROW_WITH_NAME = 44;
const LEAST_SHARE_FOR_BARS = 0.35;
const PRINT_WIDTH = 480;

const palette = jsonIn(document.getElementById("colours"));
const measuredAt = jsonIn(document.getElementById("measured-at"));
const locale = document.documentElement.lang === "en" ? "EN" : "ZH";
const dark = matchMedia("screen and (prefers-color-scheme: dark)");
const swatches = document.head.appendChild(element("style"));
const figures = [...document.querySelectorAll(".chart")];
const drawn = new Set();
let printing = false;

const onDark = () => dark.matches && !printing;
const theme = () => onDark()
  ? { ink: "#e6e9ed", faint: "#9ea8b3", rule: "#343b45", ground: "#14171c" }
  : { ink: "#1f2328", faint: "#59636e", rule: "#dde1e6", ground: "#ffffff" };
const colour = (style) => {
  const own = palette[style % palette.length];
  return (onDark() && ON_DARK[own]) || own;
};
// Mixed with white. A transparent colour would look darker on a dark ground.
const pale = (style) => echarts.color.lerp(0.6, [colour(style), "#ffffff"]);
const number = (value) => value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
const tick = (value) => (value >= 1000 ? number(value / 1000) + "k" : number(value));

function axis({ name, log, categories }, gap) {
  const { ink, faint, rule } = theme();
  const named = categories.length > 0;
  return {
    type: named ? "category" : log ? "log" : "value",
    data: named ? categories : undefined,
    name,
    nameLocation: "middle",
    nameGap: gap,
    nameTextStyle: { color: ink },
    axisLabel: { color: faint, hideOverlap: true, formatter: named ? undefined : tick },
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { show: !named, lineStyle: { color: rule } },
  };
}

/** A bar's whisker and its label, which stands clear of both bar and whisker. */
function annotation(bar, index, api, nameAbove, width) {
  const { ink, ground } = theme();
  const x = (value) => api.coord([value, index])[0];
  const y = api.coord([0, index])[1];
  const end = Math.max((bar.solid ?? 0) + bar.pale, bar.high ?? 0);
  const children = [{ type: "text", style: { text: bar.label, x: x(end) + 6, y, verticalAlign: "middle", fill: ink } }];
  if (nameAbove) {
    children.push({ type: "text", style: { text: bar.name, x: x(0), y: y - 12, verticalAlign: "bottom", fill: ink, width: width - x(0), overflow: "truncate" } });
  }
  if (bar.low !== null) {
    const [low, high] = [x(bar.low), x(bar.high)];
    const points = [[low, y - 5], [low, y + 5], [low, y], [high, y], [high, y - 5], [high, y + 5]];
    for (const [stroke, lineWidth] of [[ground, 3], [ink, 1]]) {
      children.push({ type: "polyline", shape: { points }, style: { stroke, lineWidth, fill: null } });
    }
  }
  return { type: "group", children };
}

const room = (chart, key) => Math.max(...chart.bars.map((bar) => echarts.format.getTextRect(bar[key], "12px sans-serif").width)) + 12;

/** Where the names would leave the bars too little room, as on a phone, each stands above its bar. */
const hasNamesAbove = (chart, width) => width - room(chart, "name") - room(chart, "label") < LEAST_SHARE_FOR_BARS * width;

function bars(chart, width) {
  const namesAbove = hasNamesAbove(chart, width);
  const part = (key, colourOf) => ({
    type: "bar",
    stack: "parts",
    barWidth: 17,
    silent: true,
    data: chart.bars.map((bar) => ({ value: bar[key], itemStyle: { color: colourOf(bar.style) } })),
  });
  const reach = Math.max(...chart.bars.map((bar) => Math.max((bar.solid ?? 0) + bar.pale, bar.high ?? 0)));
  const right = Math.min(room(chart, "label"), 0.6 * width);
  const amounts = axis({ name: chart.axis, log: false, categories: [] }, 26);
  // Under the middle of the whole chart, or its start would be cut off.
  amounts.nameTextStyle.padding = [0, 0, 0, namesAbove ? right : 0];
  const names = axis({ categories: chart.bars.map((bar) => bar.name) });
  return {
    grid: { left: namesAbove ? 6 : room(chart, "name"), right, top: 8, bottom: 46 },
    xAxis: { ...amounts, max: reach || 1, splitNumber: width < 450 ? 2 : 4, axisLabel: { ...amounts.axisLabel, showMaxLabel: false } },
    yAxis: { ...names, inverse: true, axisLabel: { show: !namesAbove, color: theme().ink, interval: 0 } },
    series: [
      part("solid", colour),
      part("pale", pale),
      {
        type: "custom",
        silent: true,
        z: 5,
        data: chart.bars.map((_, index) => [0, index]),
        renderItem: ({ dataIndex }, api) => annotation(chart.bars[dataIndex], dataIndex, api, namesAbove, width),
      },
    ],
  };
}

/** Lists every line. Servers are not sampled at the same moments, so each gives its nearest point. */
function tooltip(chart, shown, x) {
  const place = (value) => chart.x.categories[value] ?? number(value);
  const nearest = (line) => line.points.reduce((best, point) => (Math.abs(point.x - x) < Math.abs(best.x - x) ? point : best));
  const entries = shown.map((line) => ({ line, point: nearest(line) })).sort((a, b) => b.point.y - a.point.y);
  return element("div", { className: "tip" },
    element("div", {}, `${chart.x.name}: ${place(x)}`),
    ...entries.flatMap(({ line, point }) => [
      element("span", {}, element("i", { className: `swatch s${line.style % palette.length}` }), line.name),
      element("b", {}, number(point.y)),
      element("small", {}, place(point.x) === place(x) ? "" : `${measuredAt} ${place(point.x)}`),
    ]));
}

function lines(chart, hidden) {
  const { ink, rule, ground } = theme();
  const shown = chart.lines.filter((line) => !hidden.has(line.name));
  const formatter = ([first]) => tooltip(chart, shown, first.value[0]);
  return {
    grid: { left: 62, right: 22, top: 14, bottom: 46 },
    xAxis: { ...axis(chart.x, 26), boundaryGap: false },
    yAxis: axis(chart.y, 46),
    tooltip: { trigger: "axis", confine: true, formatter, backgroundColor: ground, borderColor: rule, textStyle: { color: ink, fontSize: 12 } },
    series: shown.map((line) => ({
      type: "line",
      name: line.name,
      color: colour(line.style),
      symbol: "path://" + SHAPES[line.style % SHAPES.length],
      symbolSize: line.points.length > 25 ? 4 : 7,
      showAllSymbol: true,
      lineStyle: { type: line.style < palette.length ? "solid" : "dashed" },
      data: line.points.map((point) => [point.x, point.y]),
    })),
  };
}

function legendEntry(figure, line) {
  const button = element("button", { ariaPressed: String(!figure.hiddenLines.has(line.name)) });
  const dashes = line.style < palette.length ? "none" : "4 3";
  button.innerHTML = `<svg viewBox="-11 -6 22 12" color="${colour(line.style)}" fill="currentColor">
    <path d="M-11 0h22" stroke="currentColor" stroke-width="2" stroke-dasharray="${dashes}"/>
    <path d="${SHAPES[line.style % SHAPES.length]}"/></svg>`;
  button.append(line.name, element("span", { className: "errors" }, line.errors && " " + line.errors));
  button.onclick = () => {
    if (!figure.hiddenLines.delete(line.name)) {
      figure.hiddenLines.add(line.name);
    }
    draw(figure);
  };
  return button;
}

function draw(figure) {
  const chart = jsonIn(figure.querySelector("script"));
  const plot = figure.querySelector(".plot");
  const width = printing ? PRINT_WIDTH : plot.clientWidth;
  const height = chart.bars ? (hasNamesAbove(chart, width) ? BAR_ROW_WITH_NAME : BAR_ROW) * chart.bars.length + 54 : 270;
  figure.hiddenLines ??= new Set();
  plot.style.height = height + "px";
  echarts.dispose(plot);
  const option = chart.bars ? bars(chart, width) : lines(chart, figure.hiddenLines);
  echarts.init(plot, null, { renderer: "svg", locale, width, height }).setOption({ animation: false, textStyle: { fontFamily: "sans-serif" }, ...option });
  // So that it scales to the paper.
  plot.querySelector("svg").setAttribute("viewBox", `0 0 ${width} ${height}`);
  figure.querySelector(".legend").replaceChildren(...(chart.lines ?? []).map((line) => legendEntry(figure, line)));
  drawn.add(figure);
}

function drawWithin(part) {
  [...part.querySelectorAll(".chart")].filter((figure) => !drawn.has(figure) && !figure.closest("details:not([open])")).forEach(draw);
}

const nearScreen = new IntersectionObserver((entries) => {
  entries.filter((entry) => entry.isIntersecting && !printing).forEach((entry) => drawWithin(entry.target));
}, { rootMargin: "300px" });
// A fold was opened, or a link is about to land there.
for (const type of ["toggle", "needed"]) {
  document.addEventListener(type, ({ target }) => drawWithin(target), { capture: true });
}

/** Forgets what is drawn. Observing a chapter anew has those in sight drawn again. */
function refresh() {
  swatches.textContent = palette.map((_, style) => `.s${style} { --server: ${colour(style)}; }`).join("\n");
  drawn.clear();
  nearScreen.disconnect();
  document.querySelectorAll(".chapter").forEach((chapter) => nearScreen.observe(chapter));
}

let lastWidth = innerWidth;
// A phone also resizes when its address bar slides away.
addEventListener("resize", () => {
  if (innerWidth !== lastWidth) {
    lastWidth = innerWidth;
    refresh();
  }
});
// Paper has nothing to click.
let openedForPrint = [];
addEventListener("beforeprint", () => {
  printing = true;
  openedForPrint = [...document.querySelectorAll("main details:not([open])")];
  openedForPrint.forEach((fold) => (fold.open = true));
  refresh();
  figures.forEach(draw);
});
addEventListener("afterprint", () => {
  printing = false;
  openedForPrint.forEach((fold) => (fold.open = false));
  refresh();
});
dark.addEventListener("change", refresh);
refresh();
