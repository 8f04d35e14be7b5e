import { onSubmit, send } from "./api.js";
import { byId, element, fill } from "./dom.js";

const act = (button, action) => send(button, "act", { action, name: byId("name").value });
const chosen = (id) => JSON.parse(byId(id).value);
const distinct = (items) => [...new Set(items.map((item) => JSON.stringify(item)))].map((text) => JSON.parse(text));
const label = ({ pod, service, version, zone }) =>
  pod ?? [service, version, zone && `${service ? "in" : "zone"} ${zone}`].filter(Boolean).join(" ");

function offer(id, choices) {
  const select = byId(id), before = select.value;
  if (!fill(select, distinct(choices), (choice) => new Option(label(choice), JSON.stringify(choice)))) return;
  select.value = before;
  select.selectedIndex = Math.max(0, select.selectedIndex);
  select.onchange?.();
}

export function choosePod(pod) {
  byId("pods").value = JSON.stringify({ pod });
  byId("pods").onchange();
  byId("pods").focus();
}

// Groups are remembered, because a version that was scaled to 0 has no pod in the state.
let groups = [];

export function drawResponderControls(state) {
  byId("signing").hidden = state.role === "facilitator";
  byId("operating").hidden = state.attached;
  if (state.attached) return;
  const zoned = new Set(state.pods.map((pod) => pod.zone)).size > 1 ? state.pods : [];
  groups = distinct([...groups, ...state.pods.map(({ service, version }) => ({ service, version }))]);
  offer("group", groups);
  offer("pods", [
    ...state.pods.map(({ name }) => ({ pod: name })),
    ...groups.filter((group) => group.version),
    ...zoned.map(({ zone }) => ({ zone })),
    ...zoned.map(({ service, zone }) => ({ service, zone })),
  ]);
  const { service, version } = chosen("group");
  byId("replicas").placeholder = state.pods.filter((pod) => pod.service === service && pod.version === version).length;
  const fallbacks = Object.entries(state.fallbacks);
  byId("fallbacks").hidden = !fallbacks.length;
  fill(byId("fallbacks"), fallbacks, ([service, isOn]) => {
    const button = element("button", "", isOn ? `Call ${service} again` : `Use the fallback for ${service}`);
    button.onclick = () => act(button, { type: "fallback", service, switch: isOn ? "off" : "on" });
    return button;
  });
  byId("rollback").disabled = !state.applied.length;
  byId("rollback").textContent = `Roll back ${state.applied.at(-1) ?? ""}`.trim();
}

for (const type of ["detected", "resolved", "rollback"]) byId(type).onclick = ({ target }) => act(target, { type });
for (const type of ["drain", "restore", "restart"]) {
  byId(type).onclick = ({ target }) => act(target, { type, ...chosen("pods") });
}
byId("pods").onchange = () => (byId("restart").disabled = !chosen("pods").pod);

onSubmit("noting", async (button) => {
  if (await act(button, { type: "note", text: byId("note").value })) byId("noting").reset();
});
onSubmit("scaling", (button) =>
  act(button, { type: "scale", ...chosen("group"), replicas: byId("replicas").valueAsNumber }));

byId("file").onchange = async ({ target }) => (byId("manifests").value = (await target.files[0]?.text()) ?? "");
onSubmit("applying", async (button) => {
  const name = byId("file").files[0]?.name ?? "pasted.yaml";
  if (await act(button, { type: "apply", name, manifests: byId("manifests").value })) byId("applying").reset();
});
