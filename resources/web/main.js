// The phone's page. It draws what the host sends and reports taps, and knows no game.

/** @import {Frame, Message} from "./types.js" */
import { offerMuting, showRemark, startChat } from "./chat.js";
import { Connection } from "./connection.js";
import { ask } from "./controls.js";
import { byId, dialogById, inputById } from "./dom.js";
import { setTimers, showWatchRequests } from "./header.js";
import { listenForInput } from "./input.js";
import { openMenu, showMenu, showRefusal } from "./menu.js";
import { Playback } from "./playback.js";
import { showGame } from "./stools.js";
import { device, tab, token } from "./storage.js";
import { words } from "./words.js";

const playback = new Playback();
const connection = new Connection(greeting, receive, showOffline);
/** @type {number | null} */
let ownStool = null;
let firstFrame = true;
let farewell = "";

function greeting() {
  firstFrame = true;
  return {
    type: "join",
    token: token(),
    invitation: location.hash.slice(1),
    language: words.language,
    name: (tab.get("invitation") === location.hash && tab.get("name")) || null,
    watch: tab.get("watch") === "on",
    missed: tab.get("missed") ? Number(tab.get("missed")) : null,
  };
}

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "frame":
      return showFrame(message.parts);
    case "ask_name":
      return askName(message.invited);
    case "wait":
      return showEntry(message.text);
    case "end":
      farewell = message.text;
      showEntry(farewell);
      if (message.retry) return;
      connection.stop();
      tab.set("name", "");
      byId("again").hidden = false;
  }
}

/** @param {Frame} frame */
function showFrame(frame) {
  const { menu, session, timers, said, asking, warning, refusal } = frame;
  byId("entry").hidden = byId("offline").hidden = true;
  byId("game").hidden = byId("table").inert = false;
  farewell = "";
  if (menu) {
    byId("title").textContent = document.title = menu.title || words.labels.app;
    showMenu(menu, choose, (rules) => {
      showRefusal("");
      connection.send({ type: "use_rules", game: menu.saving?.game, rules });
    });
    showGame(menu);
    offerMuting(menu.others);
  }
  if (session) {
    ownStool = session.stool;
    byId("game").classList.toggle("big-screen", !session.may_sit);
    tab.set("watch", session.stood_up ? "on" : "");
    tab.set("missed", String(session.missed ?? ""));
  }
  if (timers) setTimers(timers);
  if (said) showRemark(said);
  if (warning) ask(...warning, () => choose("insist", 0));
  if (refusal) showRefusal(refusal);
  if (asking) showWatchRequests(asking, choose);
  // A new socket tells everything afresh, starting from an empty table.
  playback.add(firstFrame ? { layout: null, ...frame } : frame);
  if (firstFrame) playback.catchUp();
  firstFrame = false;
}

/** @param {string} text */
function showEntry(text) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("game").hidden = byId("name-form").hidden = byId("again").hidden = true;
  byId("entry").hidden = false;
  byId("entry-text").textContent = text;
}

/** @param {boolean} invited */
function askName(invited) {
  const name = inputById("name");
  connection.stop();
  showEntry(invited ? "" : words.labels.not_invited);
  name.maxLength = words.longest_name;
  name.value = device.get("name") || (invited ? "" : words.labels.screen_name);
  byId("join").textContent = invited ? words.labels.join : words.labels.ask_to_watch;
  byId("join-watch").hidden = !invited;
  byId("name-form").hidden = false;
  (name.value ? byId("join") : name).focus();
}

/** @param {boolean} watch */
function join(watch) {
  const input = inputById("name");
  input.value = input.value.trim();
  if (!input.reportValidity()) return;
  device.set("name", input.value);
  tab.set("name", input.value);
  tab.set("invitation", location.hash);
  tab.set("watch", watch ? "on" : "");
  connect();
}

function connect() {
  showEntry(words.labels.connecting);
  connection.start();
}

/** @param {"" | "unreachable" | "no_socket"} advice */
function showOffline(advice) {
  const text = advice && words.labels[advice];
  if (byId("game").hidden) {
    if (text && !farewell) byId("entry-text").textContent = text;
    return;
  }
  byId("table").inert = true;
  byId("offline").hidden = false;
  if (byId("offline-text").textContent !== text) byId("offline-text").textContent = text;
}

const BACK_TO_THE_TABLE = /^(sit$|stand$|finish_early$|abandon$|give_seat:)/;

/** @param {string} id @param {number} value */
function choose(id, value) {
  showRefusal("");
  connection.send({ type: "choose", id, value });
  if (BACK_TO_THE_TABLE.test(id)) dialogById("menu-dialog").close();
}

/** @param {string} id */
function tap(id) {
  if (id === "skip") playback.skip();
  if (id === `stool:${ownStool}`) openMenu("you");
  else connection.send({ type: "tap", id, played: playback.played });
}

byId("name-form").addEventListener("submit", (event) => {
  event.preventDefault();
  join(false);
});
byId("join-watch").addEventListener("click", () => join(true));
byId("again").addEventListener("click", connect);
dialogById("preview-dialog").addEventListener("close", () => {
  if (playback.showing?.screen.preview.length) tap("look:");
});
addEventListener("hashchange", connect); // a new code may open in the same tab
startChat((text) => connection.send({ type: "say", text }));
listenForInput(tap, () => playback.hurry());
connect();
