import { onSubmit, send } from "./api.js";
import { byId, clock, element, fill } from "./dom.js";

const EXAMPLES = {
  errors: "status: 503\npercent: 50%",
  latency: "delay: 800ms",
  slow_pod: "latency: 500ms",
  cold_start: "warm_up: 30s",
  outage: "mode: hang",
  crash: "",
};

function row(className, text, detail, label, act) {
  const button = label && element("button", "", label);
  if (button) button.onclick = () => act(button);
  return element("li", className, element("span", "", text, detail && element("small", "", detail)), button);
}

export function drawFacilitatorControls({ scenario, role, services }) {
  const isFacilitator = role === "facilitator";
  byId("breaking").hidden = !scenario;
  if (!scenario) return;
  for (const each of document.querySelectorAll("[data-facilitator]")) each.hidden = !isFacilitator;
  const active = scenario.faults.filter((fault) => fault.end === null);
  fill(byId("faults"), active, ({ index, text, start }) =>
    row("holding", text, `since ${clock(start)}`, isFacilitator && "Stop", (button) => send(button, "stop", { index })));
  const waiting = [...scenario.offered.entries()].filter(([, text]) => !active.some((fault) => fault.text === text));
  fill(byId("offered"), waiting, ([offered, text]) =>
    row("", text, "", "Start", (button) => send(button, "start", { offered })));
  byId("load").hidden ||= scenario.rate === null;
  byId("rate").placeholder = scenario.rate;
  if (fill(byId("example"), Object.keys(EXAMPLES), (type) => new Option(type))) {
    byId("example").onchange = () => {
      const type = byId("example").value;
      byId("written").value = `type: ${type}\nservice: ${services.at(-1)?.name}\npods: 1\n${EXAMPLES[type]}`;
    };
    byId("example").onchange();
  }
}

onSubmit("ad-hoc", (button) => send(button, "start", { written: byId("written").value }));
onSubmit("load", async (button) => {
  if (await send(button, "load", { rate: `${byId("rate").value}/s` })) byId("load").reset();
});
byId("undo").onclick = ({ target }) => send(target, "undo");
byId("end").onclick = ({ target }) => confirm("End the drill and write its report?") && send(target, "end");
