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
const PRINT_WIDTH = 480;

const palette = jsonIn(document.getElementById("colours"));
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
function annotation(bar, index, api) {
  const { ink, ground } = theme();
  const x = (value) => api.coord([value, index])[0];
  const y = api.coord([0, index])[1];
  const end = Math.max((bar.solid ?? 0) + bar.pale, bar.high ?? 0);
  const children = [{ type: "text", style: { text: bar.label, x: x(end) + 6, y, verticalAlign: "middle", fill: ink } }];
  if (bar.low !== null) {
    const [low, high] = [x(bar.low), x(bar.high)];
    const points = [[low, y - 5], [low, y + 5], [low, y], [high, y], [high, y - 5], [high, y + 5]];
    for (const [stroke, lineWidth] of [[ground, 3], [ink, 1]]) {
      children.push({ type: "polyline", shape: { points }, style: { stroke, lineWidth, fill: null } });
    }
  }
  return { type: "group", children };
}

function bars(chart, width) {
  const room = (texts) => Math.max(...texts.map((text) => echarts.format.getTextRect(text, "12px sans-serif").width)) + 12;
  const left = Math.min(room(chart.bars.map((bar) => bar.name)), 0.45 * width);
  const part = (key, opacity) => ({
    type: "bar",
    stack: "parts",
    barWidth: 17,
    silent: true,
    data: chart.bars.map((bar) => ({ value: bar[key], itemStyle: { color: colour(bar.style), opacity } })),
  });
  const reach = Math.max(...chart.bars.map((bar) => Math.max((bar.solid ?? 0) + bar.pale, bar.high ?? 0)));
  const amounts = axis({ name: chart.axis, log: false, categories: [] }, 26);
  const names = axis({ categories: chart.bars.map((bar) => bar.name) });
  return {
    grid: { left, right: Math.min(room(chart.bars.map((bar) => bar.label)), 0.35 * width), top: 8, bottom: 46 },
    xAxis: { ...amounts, max: reach || 1, splitNumber: width < 450 ? 2 : 4, axisLabel: { ...amounts.axisLabel, showMaxLabel: false } },
    yAxis: { ...names, inverse: true, axisLabel: { color: theme().ink, interval: 0, width: left - 8, overflow: "truncate" } },
    series: [
      part("solid", 1),
      part("pale", 0.4),
      {
        type: "custom",
        silent: true,
        z: 5,
        data: chart.bars.map((_, index) => [0, index]),
        renderItem: ({ dataIndex }, api) => annotation(chart.bars[dataIndex], dataIndex, api),
      },
    ],
  };
}

function lines(chart, hidden) {
  const { ink, rule, ground } = theme();
  return {
    grid: { left: 62, right: 22, top: 14, bottom: 46 },
    xAxis: { ...axis(chart.x, 26), boundaryGap: false },
    yAxis: axis(chart.y, 46),
    tooltip: { trigger: "axis", confine: true, order: "valueDesc", valueFormatter: number, backgroundColor: ground, borderColor: rule, textStyle: { color: ink, fontSize: 12 } },
    series: chart.lines.filter((line) => !hidden.has(line.name)).map((line) => ({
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
  button.append(line.name);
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
  const height = chart.bars ? BAR_ROW * chart.bars.length + 54 : 270;
  const width = printing ? PRINT_WIDTH : plot.clientWidth;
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

const nearScreen = new IntersectionObserver((entries) => {
  entries
    .filter((entry) => entry.isIntersecting && !printing)
    .flatMap((entry) => [...entry.target.querySelectorAll(".chart")])
    .filter((figure) => !drawn.has(figure))
    .forEach(draw);
}, { rootMargin: "300px" });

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
addEventListener("beforeprint", () => {
  printing = true;
  refresh();
  figures.forEach(draw);
});
addEventListener("afterprint", () => {
  printing = false;
  refresh();
});
dark.addEventListener("change", refresh);
refresh();
