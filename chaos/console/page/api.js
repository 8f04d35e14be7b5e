import { byId } from "./dom.js";

export class Refusal extends Error {}

export async function call(path, body) {
  const headers = { Authorization: `Bearer ${location.hash.slice(1)}`, "Content-Type": "application/json" };
  const how = body ? { method: "POST", body: JSON.stringify(body) } : { signal: AbortSignal.timeout(5000) };
  const response = await fetch(`api/${path}`, { headers, cache: "no-store", ...how });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}

/** Sends a command, and returns whether it succeeded. An error stays on the page until the next command. */
export async function send(button, path, body = {}) {
  const shown = byId("error");
  shown.hidden = true;
  shown.lastChild.onclick = () => (shown.hidden = true);
  button.inert = true;
  try {
    await call(path, body);
    return true;
  } catch (error) {
    shown.firstChild.textContent = error instanceof Refusal ? error.message : "The game day's server did not answer.";
    shown.hidden = false;
    return false;
  } finally {
    button.inert = false;
  }
}

export function onSubmit(id, act) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    act(event.target.querySelector("button"));
  };
}
