// The keys for counting a rack. They only type into its field; the server reads that, and adds it up.
import { find, findAll, on, onTap } from "./page.js";
import { setting } from "./settings.js";

function retype(change) {
  const field = find("#typed");
  field.value = change(field.value.split(/\s+/).filter(Boolean)).join(" ");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

onTap("count", (key) => retype((words) => [...words, key.dataset.word]));
onTap("uncount", () => retype((words) => words.slice(0, -1)));

function markOwnRack() {
  for (const row of findAll(".racks [data-player]")) {
    row.classList.toggle("mine", row.dataset.player === setting("player"));
  }
}

on("page", markOwnRack);
on("patched", markOwnRack);
