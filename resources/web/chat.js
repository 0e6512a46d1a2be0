// Chat and quick reactions, and who is muted.

/** @import {Remark} from "./types.js" */
import { checkbox } from "./controls.js";
import { addLine, announce, button, byId, dialogById, inputById, make, picture } from "./dom.js";
import { react } from "./figures.js";
import { showBanner } from "./header.js";
import { device } from "./storage.js";
import { words } from "./words.js";

const dialog = dialogById("chat-dialog");
const remarks = byId("remarks");
/** @type {Set<string>} */
const muted = new Set();

/** @param {(text: string) => void} say */
export function startChat(say) {
  const entry = inputById("say");
  entry.placeholder = words.labels.say;
  entry.setAttribute("aria-label", words.labels.say);
  entry.maxLength = words.longest_remark;
  byId("say-form").addEventListener("submit", (event) => {
    event.preventDefault();
    if (entry.value.trim()) say(entry.value);
    entry.value = "";
  });
  for (const [emoji, [meaning, icon]] of Object.entries(words.reactions)) {
    const reaction = button("", () => {
      say(emoji);
      dialog.close();
    });
    reaction.append(picture(`/art/${icon}.svg`, meaning));
    byId("reactions").append(reaction);
  }
  byId("open-chat").addEventListener("click", () => {
    byId("open-chat").classList.remove("unread");
    dialog.showModal();
    remarks.scrollTop = remarks.scrollHeight;
  });
}

/** @param {string[]} others  Everyone else who can chat. */
export function offerMuting(others) {
  const everyone = checkbox(words.labels.everyone, device.get("mute_chat") === "on", (on) => {
    device.set("mute_chat", on ? "on" : "");
    labelMuting();
  });
  const people = [...new Set([...others, ...muted])].map((name) =>
    checkbox(name, muted.has(name), (on) => {
      muted[on ? "add" : "delete"](name);
      labelMuting();
    }),
  );
  byId("muted").replaceChildren(everyone, ...people);
  labelMuting();
}

/** @param {Remark} remark */
export function showRemark([name, text, own]) {
  if (!own && (device.get("mute_chat") || muted.has(name))) return;
  const [meaning, icon, mood] = Object.hasOwn(words.reactions, text) ? words.reactions[text] : [];
  const image = icon ? `/art/${icon}.svg` : "";
  const said = () => (meaning ? [picture(image), ` ${meaning}`] : [text]);
  addLine(remarks, make("li", "", make("b", "", name), " ", ...said()));
  remarks.scrollTop = remarks.scrollHeight;
  announce(`${name}: ${meaning ?? text}`);
  if (image) react(name, mood ?? "", image);
  if (dialog.open) return;
  showBanner(`${name}: `, ...said());
  if (!own) byId("open-chat").classList.add("unread");
}

function labelMuting() {
  const any = device.get("mute_chat") || muted.size;
  byId("mute").textContent = any ? words.labels.muted : words.labels.mute;
}
