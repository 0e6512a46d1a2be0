// The one socket to the host, with a heartbeat. It reconnects for as long as it is wanted.

/** @import {Message} from "./types.js" */

const BEAT = 700;
const SILENCE = 3000;
const STALE = 1500;
const PROBE_TIMEOUT = 1500;
const REFUSED_WITHIN = 1000;
const OPEN_TIMEOUT = 4000;
const BEFORE_ADVICE = 8000;

export class Connection {
  /**
   * @param {() => object} greeting  The first message on each socket.
   * @param {(message: Message) => void} received
   * @param {(advice: "" | "unreachable" | "no_socket") => void} offline  Called while it is down.
   */
  constructor(greeting, received, offline) {
    this.greeting = greeting;
    this.received = received;
    this.offline = offline;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.wanted = false;
    this.heardAt = 0;
    this.downSince = 0;
    /** Those that failed although plain http got through. */
    this.failedSockets = 0;
    /** Whether the network is dropping packets, rather than refusing connections. */
    this.silent = false;
    setInterval(() => this.beat(), BEAT);
    for (const event of ["visibilitychange", "pageshow", "online"]) {
      addEventListener(event, () => this.wake(), true);
    }
  }

  start() {
    this.stop();
    this.wanted = true;
    this.downSince = Date.now();
    this.open();
  }

  stop() {
    this.wanted = false;
    this.drop();
  }

  /** Nothing is kept for later, so a tap cannot act on a table that has moved on. @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  open() {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    let answered = false;
    this.socket = socket;
    this.heardAt = Date.now();
    socket.onopen = () => this.send(this.greeting());
    socket.onmessage = ({ data }) => {
      answered = true;
      this.silent = false;
      this.heardAt = Date.now();
      this.downSince = this.failedSockets = 0;
      this.received(JSON.parse(data));
    };
    socket.onclose = () => {
      if (Date.now() - this.heardAt < REFUSED_WITHIN) this.silent = false;
      this.lose();
      if (answered) this.retry();
    };
  }

  drop() {
    const socket = this.socket;
    this.socket = null;
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
  }

  lose() {
    this.drop();
    this.downSince ||= Date.now();
    this.offline("");
  }

  /** After a cut a socket still reads as open, so only silence shows that it is gone. */
  beat() {
    if (!this.wanted) return;
    const opening = this.socket?.readyState === WebSocket.CONNECTING;
    if (this.socket && Date.now() - this.heardAt > (opening ? OPEN_TIMEOUT : SILENCE)) {
      if (!document.hidden) this.lose(); // a hidden page's timers are too slow to judge by
    }
    if (this.socket) this.send({ type: "ping" });
    else this.retry();
    if (this.downSince && Date.now() - this.downSince > BEFORE_ADVICE) {
      this.offline(this.failedSockets > 1 ? "no_socket" : "unreachable");
    }
  }

  wake() {
    if (!this.wanted || document.hidden) return;
    if (this.socket && !this.downSince && Date.now() - this.heardAt > STALE) this.lose();
    if (!this.socket) this.retry();
  }

  /**
   * Browsers delay new sockets by seconds once many have failed, so plain http goes first. But
   * on a silent network an aborted request keeps one of six connections, and a socket does not.
   */
  async retry() {
    if (this.silent) return this.open();
    const abort = new AbortController();
    setTimeout(() => abort.abort(), PROBE_TIMEOUT);
    try {
      // Without credentials it has a pool of its own, so the page's files never wait behind it.
      await fetch("/ping", { signal: abort.signal, credentials: "omit" });
    } catch {
      if (this.socket) return;
      this.silent = abort.signal.aborted;
      this.failedSockets = 0;
      return;
    }
    if (!this.wanted || this.socket) return;
    this.failedSockets += 1;
    this.open();
  }
}
