// This phone's own settings. A field with `data-setting` shows one and changes it.
import { recall, remember } from "./memory.js";
import { announce, delegate, findAll, on } from "./page.js";

const USUAL = { player: "", sound: "shared", speak: true, awake: true };

export const phoneId = recall("phone") ?? Math.random().toString(36).slice(2);
remember("phone", phoneId);

export const setting = (name) => recall(`setting ${name}`) ?? USUAL[name];

function showSettings() {
  for (const field of findAll("[data-setting]")) {
    field[field.type === "checkbox" ? "checked" : "value"] = setting(field.dataset.setting);
    if (field.selectedIndex === -1) field.selectedIndex = 0;
  }
}

delegate("change", "[data-setting]", (field) => {
  remember(`setting ${field.dataset.setting}`, field.type === "checkbox" ? field.checked : field.value);
  announce("setting");
});

on("page", showSettings);
on("patched", showSettings);
