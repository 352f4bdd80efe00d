// The line to a live class. It polls from the start, and stops while it has a WebSocket, so a proxy
// that blocks those costs no wait.

const POLL_MS = 500;
const HEARTBEAT_MS = 5000;
/** A socket that leaves a letter unanswered for this long is dead, whatever it says of itself. */
const PATIENCE_MS = 4000;
/** No two letters are closer than this, which keeps well within the server's limit. */
const GAP_MS = 40;
const LONGEST_RETRY_MS = 60_000;

/**
 * @param {string} code
 * @param {() => string} write Gives the sender's whole state, as it is at the moment of sending.
 * @param {(reply: string | undefined) => void} hear Gets nothing when the server cannot be reached.
 */
export function connect(code, write, hear) {
  const base = new URL(`class/${code}/`, location.href).href;
  const closed = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  let [timer, watchdog, sentAt, retryAt, retryMs] = [0, 0, -Infinity, 0, 1000];
  let [isPolling, isDue] = [false, false];

  /** @param {number} pause The milliseconds from the last letter to the next. */
  function schedule(pause) {
    clearTimeout(timer);
    if (!closed.signal.aborted) timer = setTimeout(post, sentAt + (isDue ? GAP_MS : pause) - performance.now());
  }

  function send() {
    isDue = true;
    if (!isPolling) schedule(GAP_MS);
  }

  async function post() {
    if (isPolling) return;
    [sentAt, isDue] = [performance.now(), false];
    if (socket?.readyState === WebSocket.OPEN) {
      socket.send(write());
      watchdog ||= setTimeout(drop, PATIENCE_MS);
      return schedule(HEARTBEAT_MS);
    }
    isPolling = true;
    const { ok, text } = await request(`${base}poll`, { method: "POST", body: write() }, PATIENCE_MS);
    isPolling = false;
    if (closed.signal.aborted) return;
    hear(text);
    if (ok && !socket && performance.now() >= retryAt) open();
    schedule(ok ? POLL_MS : 2 * POLL_MS);
  }

  function open() {
    [retryAt, retryMs] = [performance.now() + retryMs, Math.min(4 * retryMs, LONGEST_RETRY_MS)];
    socket = new WebSocket(`${base.replace(/^http/, "ws")}socket`);
    socket.onopen = send;
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      [watchdog, retryMs] = [0, 1000];
      hear(String(data));
    };
  }

  function drop() {
    clearTimeout(watchdog);
    if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
    [socket, watchdog] = [undefined, 0];
    send();
  }

  // A phone that has slept, or changed its network, does not know that its socket is dead.
  const options = { signal: closed.signal };
  document.addEventListener("visibilitychange", () => document.hidden || drop(), options);
  for (const change of ["online", "offline"]) addEventListener(change, drop, options);
  send();
  return {
    send,
    close() {
      closed.abort();
      drop();
    },
  };
}

/** @param {string} url @param {RequestInit} init @param {number} patience */
async function request(url, init, patience) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), patience);
  try {
    const response = await fetch(url, { ...init, signal: late.signal });
    return { ok: response.ok, text: await response.text() };
  } catch {
    return { ok: false, text: undefined };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path @param {string} body */
export const post = async (path, body) => (await request(path, { method: "POST", body }, 10_000)).text;

/** Gives the status, or 0. @param {string} path @param {string} key @param {Blob} body */
export const upload = (path, key, body) =>
  fetch(path, { method: "PUT", headers: { "navtrace-key": key }, body }).then(({ status }) => status, () => 0);

/** @param {string} path @param {string} name */
export const download = (path, name) =>
  fetch(path)
    .then(async (response) => (response.status === 200 ? new File([await response.blob()], name) : undefined))
    .catch(() => undefined);

/** The number that stands for this browser in any class. Its tabs share it, and so have one vote. */
export function device() {
  const fresh = crypto.getRandomValues(new Uint32Array(2)).reduce((high, low) => (high % 2 ** 20) * 2 ** 32 + low);
  try {
    const number = Number(localStorage.getItem("navtrace-device")) || fresh;
    localStorage.setItem("navtrace-device", String(number));
    return number;
  } catch {
    return fresh;
  }
}
