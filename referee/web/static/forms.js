// Sends forms, asking first where they say so. Some are drawn again as they are filled in, and survive a reload.
import { recallFromTonight, remember } from "./memory.js";
import { visit } from "./navigation.js";
import { delegate, find, findAll, on, patch } from "./page.js";
import { latestOnly } from "./requests.js";

const fetchDrawing = latestOnly();

export const fieldsOf = (form) => new URLSearchParams(new FormData(form));

function confirmed(question) {
  const dialog = find("#confirm");
  find("#confirm-question").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

delegate("submit", "#page form:not([data-ruling])", async (form, event) => {
  event.preventDefault();
  const fields = fieldsOf(form);
  if (event.submitter?.name) fields.set(event.submitter.name, event.submitter.value);
  if (form.method === "get") return visit(`${form.action}?${fields}`);
  if (form.ariaBusy === "true" || (form.dataset.confirm && !(await confirmed(form.dataset.confirm)))) return;
  form.ariaBusy = "true";
  const arrived = await visit(form.action, { method: "POST", body: fields, replace: true });
  form.ariaBusy = null;
  if (arrived && form.dataset.keeps) remember(form.dataset.keeps, undefined);
});

async function redraw(form, fields) {
  if (form.dataset.keeps) remember(form.dataset.keeps, String(fields));
  const reply = await fetchDrawing(`${form.action}?${fields}`);
  if (reply && form.isConnected) patch(reply.document, "[data-redrawn]");
}

delegate("change", 'form[data-redraws=""]', (form) => redraw(form, fieldsOf(form)));
delegate("input", 'form[data-redraws="input"]', (form) => redraw(form, fieldsOf(form)));

on("page", () => {
  const form = find("form[data-keeps]");
  const kept = form && recallFromTonight(form.dataset.keeps);
  if (typeof kept !== "string") return;
  const fields = new URLSearchParams(kept);
  const inputs = findAll("input:not([type=hidden])", form).filter((input) => !input.closest("[data-redrawn]"));
  for (const input of inputs) {
    const values = fields.getAll(input.name);
    if (input.type === "radio") input.checked = values.includes(input.value);
    else input.value = values[inputs.filter((other) => other.name === input.name).indexOf(input)] ?? "";
  }
  redraw(form, fields);
});
