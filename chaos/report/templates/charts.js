const plots = [...document.querySelectorAll(".plot")];
const canDrag = matchMedia("(pointer: fine)").matches;

async function loadPlotly() {
  const packed = Uint8Array.from(atob(document.getElementById("plotly").textContent), (c) => c.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const script = document.createElement("script");
  script.textContent = await new Response(unpacked).text();
  document.head.append(script);
}

function draw(plot) {
  // A chart whose x axis is not time gives its axes in `own`.
  const { unit, traces, shaded, seconds, own } = JSON.parse(plot.dataset.chart);
  const [per, suffix] = seconds > 300 ? [60, " min"] : [1, "s"];
  const values = traces.flatMap((trace) => trace.y).filter((y) => y > 0);
  const top = Math.max(...values);
  // On a linear scale, a p99 of seconds would make a median of milliseconds look like zero.
  const isLog = unit === "ms" && top > 30 * Math.min(...values);
  const axis = { gridcolor: "#edf0f3", zerolinecolor: "#cbd2d9", ticklabelstandoff: 5 };
  const layout = {
    margin: { l: 66, r: 16, t: 6, b: 24 },
    font: { family: getComputedStyle(plot).fontFamily, size: 11, color: "#52606d" },
    showlegend: false,
    hovermode: "x unified",
    hoverlabel: { namelength: -1 },
    // On a touch screen, a drag has to scroll the page.
    dragmode: canDrag && "zoom",
    xaxis: { ...axis, range: [0, seconds / per], ticksuffix: suffix, hoverformat: ".2~f", zeroline: false },
    yaxis: {
      ...axis, fixedrange: true, ticksuffix: unit, tickformat: ",~f", nticks: 5,
      ...(isLog ? { type: "log", dtick: 1 } : { range: [-0.02 * top, 1.12 * top] }),
      ...(unit === "" && { dtick: Math.ceil(top / 4) }),
    },
    shapes: shaded.map(([from, to]) => ({
      type: "rect", layer: "below", yref: "paper", x0: from / per, x1: to / per, y0: 0, y1: 1,
      fillcolor: "rgba(213, 94, 0, 0.09)", line: { width: 0 },
    })),
  };
  if (own) Object.assign(layout, own, { xaxis: { ...axis, ...own.xaxis }, yaxis: { ...axis, fixedrange: true, nticks: 5, ...own.yaxis } });
  const lines = traces.map((trace) => ({
    ...trace,
    x: trace.x.map((x) => x / per),
    mode: trace.mode ?? (trace.x.length > 1 ? "lines" : "markers"),
    line: { shape: unit === "" ? "hvh" : "linear", ...trace.line },
  }));
  plot.replaceChildren();
  return Plotly.newPlot(plot, lines, layout, { displayModeBar: false, responsive: true, doubleClick: "reset", showTips: false });
}

let isZooming = false;
async function zoomOthers(plot, change) {
  if (isZooming || !Object.keys(change).some((key) => key.startsWith("xaxis"))) return;
  isZooming = true;
  const others = [...plot.closest("section").querySelectorAll(".plot")].filter((other) => other !== plot);
  await Promise.all(others.map((other) => Plotly.relayout(other, { "xaxis.range": [...plot.layout.xaxis.range] })));
  isZooming = false;
}

// Paper is not as wide as the window, and there is no time to redraw before printing. A viewBox scales the chart.
function makeScalable(plot) {
  for (const svg of plot.querySelectorAll(".main-svg")) {
    svg.setAttribute("viewBox", `0 0 ${svg.getAttribute("width")} ${svg.getAttribute("height")}`);
  }
}

await loadPlotly();
for (const plot of plots) {
  await draw(plot);
  makeScalable(plot);
  plot.on("plotly_afterplot", () => makeScalable(plot));
  plot.on("plotly_click", ({ points: [{ customdata: link }] }) => link && location.assign(link));
  plot.on("plotly_relayout", (change) => zoomOthers(plot, change));
}
document.body.dataset.drawn = plots.length;
