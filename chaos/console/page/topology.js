import { byId, element, fill, number, percent } from "./dom.js";

const FAILING = 0.01;
const cards = new Map(), chips = new Map();

function card(name, pods, choose) {
  const figures = element("span", "figures");
  const made = element("div", "service", element("h3", "", name, figures), element("div", "pods", ...pods.map((pod) => {
    const where = [pod.zone !== "local" && pod.zone, pod.version].filter(Boolean).join(" · ");
    const chip = element("button", "pod", element("b", "", pod.name), element("small", "", where), element("span"));
    chip.dataset.pod = pod.name;
    chip.onclick = () => choose(pod.name);
    chips.set(pod.name, chip);
    return chip;
  })));
  cards.set(name, { made, figures });
  return made;
}

function showPod(pod, seen = { rate: 0, failing: 0, waiting: 0 }, isFaulted) {
  const chip = chips.get(pod.name), isFailing = seen.failing >= FAILING;
  const state = pod.drained ? "drained" : seen.ejected ? "ejected" : isFailing ? "failing" : "";
  chip.className = `pod ${state} ${isFaulted ? "faulted" : ""}`;
  const trouble = isFailing ? `${percent(seen.failing, 2)} fail` : seen.waiting > 2 && `${seen.waiting} waiting`;
  const traffic = [`${number(Math.round(seen.rate ?? 0))}/s`, trouble].filter(Boolean).join(" · ");
  chip.lastChild.textContent = pod.drained || (seen.ejected && !isFailing) ? state : traffic;
}

function drawHops(state) {
  const svg = byId("topology").firstElementChild, origin = svg.getBoundingClientRect();
  svg.replaceChildren(...state.services.flatMap((service) => service.callers.map((caller) => {
    const [from, to] = [caller, service.name].map((name) => cards.get(name).made.getBoundingClientRect());
    const [x0, x1] = [from, to].map((box) => box.left + box.width / 2 - origin.left);
    const y0 = from.bottom - origin.top, y1 = to.top - origin.top;
    const hop = state.hops.find((each) => each.caller === caller && each.service === service.name);
    const path = document.createElementNS(svg.namespaceURI, "path");
    path.setAttribute("d", `M${x0} ${y0}C${x0} ${y0 + 20} ${x1} ${y1 - 20} ${x1} ${y1}`);
    path.setAttribute("class", !hop ? "idle" : hop.failing >= FAILING ? "failing" : "");
    return path;
  })));
}

export function drawTopology(state, choose) {
  const tiers = [[{ name: "edge", pods: [] }]];
  for (const { name, tier } of state.services) {
    const pods = state.pods.filter((pod) => pod.service === name).map(({ drained, ...pod }) => pod);
    (tiers[tier] ??= []).push({ name, pods });
  }
  fill(byId("tiers"), tiers.filter(Boolean), (tier) =>
    element("div", "tier", ...tier.map(({ name, pods }) => card(name, pods, choose))));
  const faulted = (state.scenario?.faults ?? []).filter((fault) => fault.end === null).flatMap((fault) => fault.pods);
  for (const pod of state.pods) showPod(pod, state.traffic[pod.name], faulted.includes(pod.name));
  for (const { name } of state.services) {
    const hops = state.hops.filter((hop) => hop.service === name), { figures } = cards.get(name);
    const rate = hops.reduce((sum, hop) => sum + hop.rate, 0);
    const failing = hops.reduce((sum, hop) => sum + hop.rate * hop.failing, 0) / (rate || 1);
    figures.textContent = `${number(Math.round(rate))}/s${failing ? ` · ${percent(failing, 2)} fail` : ""}`;
    figures.classList.toggle("bad", failing >= FAILING);
  }
  drawHops(state);
}
