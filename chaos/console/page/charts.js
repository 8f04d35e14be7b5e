import { byId } from "./dom.js";

const SHORTEST = 60, LONGEST = 300;
const [BLUE, GREEN, RED, AMBER, GREY, PURPLE] = ["#2563eb", "#15803d", "#dc2626", "#d97706", "#94a3b8", "#9333ea"];
const [TEAL, BROWN] = ["#0891b2", "#78350f"];
const milliseconds = (seconds) => seconds && seconds * 1000;
const CHARTS = {
  traffic: [
    ["good", GREEN, (point) => (point.requests ?? 0) - (point.failures ?? 0)],
    ["failed", RED, (point) => point.failures ?? 0],
  ],
  latency: [
    ["p50", BLUE, (point) => milliseconds(point.latency_p50)],
    ["p99", AMBER, (point) => milliseconds(point.latency_p99)],
  ],
  mesh: [
    ["retries", BLUE, (point) => point.retries],
    ["timeouts", AMBER, (point) => point.timeouts],
    ["overflows", RED, (point) => point.overflows],
  ],
  ejected: [["ejected by at least one caller", AMBER, (point) => point.ejected, "hv"]],
  defences: [
    ["rejections", RED, (point) => point.defences?.rejections],
    ["fallbacks", BLUE, (point) => point.defences?.fallbacks],
    ["cache hits", GREEN, (point) => point.defences?.cache_hits],
    ["expired", AMBER, (point) => point.defences?.expired_work],
    ["wasted", GREY, (point) => point.defences?.wasted_work],
    ["duplicates", PURPLE, (point) => point.defences?.duplicate_writes],
    ["backups", TEAL, (point) => point.defences?.hedges],
    ["to the gutter", BROWN, (point) => point.defences?.gutter_tries],
  ],
  breakers: [["open or half-open", AMBER, (point) => point.defences?.open_breakers, "hv"]],
};
// In these charts, a line is hidden until it has a value above zero, and the chart is hidden until it has a line.
const WHEN_USED = ["defences", "breakers"];

let points = [];
const actions = [];
const date = (seconds) => new Date(Math.max(0, seconds) * 1000).toISOString().slice(0, -1);

function marks(state, from) {
  const upright = (start, end) => ({ yref: "paper", y0: 0, y1: 1, x0: date(start), x1: date(end), layer: "below" });
  const faults = (state.scenario?.faults ?? []).filter((fault) => (fault.end ?? state.t) > from);
  return [
    ...faults.map((fault) => ({
      ...upright(fault.start, fault.end ?? state.t), type: "rect", fillcolor: "#fee2e2", line: { width: 0 },
    })),
    ...actions.filter((t) => t > from).map((t) => ({
      ...upright(t, t), type: "line", line: { color: GREY, width: 1, dash: "dot" },
    })),
  ];
}

export function drawCharts(state) {
  actions.push(...state.events.filter((event) => event.kind === "action").map((event) => event.t));
  if (!state.points.length) return;
  const from = Math.max(0, state.t - LONGEST), to = Math.max(state.t, SHORTEST);
  points = [...points, ...state.points].filter((point) => point.t >= from);
  const x = points.map((point) => date(point.t));
  for (const [id, lines] of Object.entries(CHARTS)) {
    const shown = lines.filter(([, , read]) => !WHEN_USED.includes(id) || points.some(read));
    byId(id).parentElement.hidden = !shown.length;
    if (!shown.length) continue;
    const traces = shown.map(([name, color, read, shape]) => (
      { name, x, y: points.map(read), mode: "lines", line: { color, width: 2, shape } }
    ));
    const top = Math.max(1, ...traces.flatMap((trace) => trace.y));
    const axis = { gridcolor: "#e8ecf1", zeroline: false };
    Plotly.react(id, traces, {
      width: byId(id).clientWidth,
      height: byId(id).clientHeight,
      margin: { l: 40, r: 18, t: 24, b: 22 },
      font: { family: "system-ui, sans-serif", size: 11, color: "#526071" },
      showlegend: true,
      legend: { orientation: "h", x: 1, xanchor: "right", y: 1, yanchor: "bottom" },
      xaxis: { ...axis, type: "date", range: [date(from), date(to)], nticks: 6, tickformat: to < 3600 ? "%M:%S" : "%H:%M:%S" },
      yaxis: { ...axis, range: [-0.03 * top, 1.1 * top], nticks: 5, dtick: top < 4 ? 1 : undefined },
      shapes: marks(state, from),
    }, { staticPlot: true });
  }
}
