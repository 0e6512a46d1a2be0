// Chat and quick reactions.

import { addLine, announce, button, byId, dialogById, inputById, make } from "./dom.js";
import { showBanner } from "./header.js";
import { words } from "./words.js";

const dialog = dialogById("chat-dialog");
const remarks = byId("remarks");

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
  for (const [emoji, meaning] of Object.entries(words.reactions)) {
    const reaction = button(emoji, () => {
      say(emoji);
      dialog.close();
    });
    reaction.setAttribute("aria-label", meaning);
    byId("reactions").append(reaction);
  }
  byId("open-chat").addEventListener("click", () => {
    byId("open-chat").classList.remove("unread");
    dialog.showModal();
    remarks.scrollTop = remarks.scrollHeight;
  });
}

/** @param {[string, string]} remark */
export function showRemark([name, text]) {
  addLine(remarks, make("li", "", make("b", "", name), " ", text));
  remarks.scrollTop = remarks.scrollHeight;
  announce(`${name}: ${text}`);
  if (dialog.open) return;
  showBanner(`${name}: ${text}`);
  byId("open-chat").classList.add("unread");
}
