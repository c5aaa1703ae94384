import { fetchWithCsrf } from "./mien/mien.js";

const query = (selector) => document.querySelector(selector);

// Uses textContent, never innerHTML, so that a message stays text.
function appendMessage(sender, text) {
  const item = Object.assign(document.createElement("li"), { className: sender, textContent: text });
  query("#log").append(item);
  item.scrollIntoView({ block: "nearest" });
}

async function sendMessage(message) {
  const response = await fetchWithCsrf("messages", { method: "POST", body: message });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.detail ?? `The server responded with status ${response.status}`);
  appendMessage("bot", reply.text);
  query("#tool-result").textContent = reply.toolResults.join(" ") || "The model did not call the tool.";
}

query("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const message = query("#message").value;
  event.target.reset();
  query("#error").textContent = "";
  appendMessage("user", message);
  sendMessage(message).catch((error) => (query("#error").textContent = error.message));
});
