import { Refusal, call } from "./api.js";
import { drawCharts } from "./charts.js";
import { byId, clock, element, fill, number, percent } from "./dom.js";
import { drawFacilitatorControls } from "./facilitator.js";
import { choosePod, drawResponderControls } from "./responder.js";
import { drawTopology } from "./topology.js";

const POLL_MS = 200, RETRY_MS = 2000, EVENTS_SHOWN = 300;
const seen = { points: 0, events: 0 };
let latest = {}, isEnding = false;

function drawTiles({ budget, scenario, t }) {
  const burn = budget.burn ?? 0, level = burn >= budget.paging_burn ? "bad" : burn > 1 ? "warn" : "good";
  const tiles = [
    ["Availability", percent(budget.availability, 4), `last 10 s · SLO ${budget.slo}`, budget.availability < 1 ? level : "good"],
    ["Latency p99", latest.latency_p99 ? `${number(latest.latency_p99 * 1000)}ms` : "–", "last second", ""],
    ["Burn rate", `${number(budget.burn)}×`, `last 10 s · alerts at ${budget.paging_burn}×`, level],
    [`Error budget (${budget.window})`, percent(budget.spent, 2), `spent: ${number(budget.bad, 12)} of ${number(budget.requests, 12)} requests were bad`, ""],
  ];
  if (scenario?.faults.length) {
    const since = (mark) => clock((scenario.marks[mark] ?? t) - scenario.faults[0].start);
    for (const [mark, title] of [["detected", "Time to detect"], ["resolved", "Time to mitigate"]]) {
      const isMarked = mark in scenario.marks;
      tiles.push([title, since(mark), isMarked ? "from the first fault" : "not marked yet", isMarked ? "" : "warn"]);
    }
  }
  fill(byId("tiles"), tiles, ([title, value, detail, className]) =>
    element("div", `card ${className}`, element("h2", "", title), element("b", "", value), element("small", "", detail)));
}

function drawEvents({ events }) {
  const list = byId("events");
  for (const { t, kind, by, text } of events.slice(-EVENTS_SHOWN)) {
    const mark = ["detected", "resolved"].includes(kind) && element("em", "", `marked it ${kind} `);
    list.prepend(element("li", kind, element("time", "", clock(t)), element("span", "", by && element("b", "", by), by && " ", mark, text)));
  }
  while (list.children.length > EVENTS_SHOWN) list.lastChild.remove();
}

function say(text) {
  byId("notice").hidden = !text;
  byId("notice").textContent = text;
}

function draw(state) {
  isEnding = state.ending;
  latest = state.points.at(-1) ?? latest;
  for (const key of Object.keys(seen)) seen[key] = state[key].at(-1)?.n ?? seen[key];
  say(isEnding && "The drill is ending. Its report will appear in the facilitator's terminal.");
  document.querySelector("main").hidden = byId("role").hidden = false;
  byId("title").textContent = state.scenario?.name ?? "Game day";
  byId("hypothesis").hidden = !(byId("hypothesis").textContent = state.scenario?.hypothesis ?? "");
  byId("role").textContent = state.role + (state.blind ? " · blind drill" : "");
  byId("clock").textContent = clock(state.t) + (state.scenario ? ` of at most ${clock(state.scenario.longest)}` : "");
  drawTiles(state);
  drawFacilitatorControls(state);
  drawResponderControls(state);
  drawEvents(state);
  drawTopology(state, choosePod);
  drawCharts(state);
}

async function poll() {
  let state;
  try {
    state = await call(`state?${new URLSearchParams(seen)}`);
  } catch (error) {
    document.body.classList.add("stale");
    if (error instanceof Refusal) return say(error.message);
    if (isEnding) return say("The drill has ended. The facilitator has its report.");
    say("The server does not answer, so these numbers are out of date. The drill may have ended.");
    return setTimeout(poll, RETRY_MS);
  }
  document.body.classList.remove("stale");
  setTimeout(poll, POLL_MS);
  draw(state);
}

addEventListener("hashchange", () => location.reload());
poll();
