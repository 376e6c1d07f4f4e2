// Sends a ruling to every screen, and shows one that another phone has sent.
import { fieldsOf } from "./forms.js";
import { recall, remember } from "./memory.js";
import { delegate, find, on, page } from "./page.js";
import { request, requestPage, toast } from "./requests.js";

let busy = false;

delegate("submit", "form[data-ruling]", async (form, event) => {
  event.preventDefault();
  busy = true;
  const reply = await request(form.action, { method: "POST", body: fieldsOf(form) });
  busy = false;
  if (!reply) return;
  remember("ruling", JSON.parse(reply.text).ruling);
  toast(form.dataset.done);
});

on("snapshot", async ({ screens: { ruling } }) => {
  if (!ruling || busy || ruling === recall("ruling")) return;
  busy = true;
  const reply = await requestPage(`${page().base}/ruling`, { quiet: true });
  busy = false;
  if (!reply) return;
  remember("ruling", ruling);
  find("#ruling-body").replaceChildren(...reply.document.body.childNodes);
  if (!find("#ruling").open) find("#ruling").showModal();
});
