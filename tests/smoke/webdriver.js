// Just enough of the WebDriver protocol to start a browser and press its buttons.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Tries until `attempt` gives something other than a falsy value or an error. */
export async function until(attempt) {
  for (const end = Date.now() + 90_000; ; await sleep(200)) {
    const result = await attempt().catch((error) => error);
    if (result && !(result instanceof Error)) return result;
    if (Date.now() > end) throw new Error(`never true: ${attempt}`, { cause: result });
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A screen for a browser that cannot do without one. */
export async function virtualDisplay(t) {
  const xvfb = spawn(process.env.XVFB, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]);
  t.after(() => xvfb.kill());
  return `:${String((await once(xvfb.stdout, "data"))[0]).trim()}`;
}

/** Starts `driver` and a session of it, both of which end with the test `t`. */
export async function start(t, driver, capabilities, env = {}) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore", env: { ...process.env, ...env } });
  let base = `http://127.0.0.1:${port}`;
  const headers = { "Content-Type": "application/json" };
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(base + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  t.after(async () => {
    await Promise.race([send("", undefined, "DELETE").catch(() => {}), sleep(5000)]);
    child.kill();
  });
  await until(() => send("/status"));
  base += `/session/${(await send("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;

  const find = async (xpath) => (await send("/element", { using: "xpath", value: xpath }))[ELEMENT];
  return {
    send,
    run: (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    press: (name) =>
      until(async () => {
        await send(`/element/${await find(`//button[@aria-label="${name}" or normalize-space()="${name}"]`)}/click`, {});
        return true;
      }),
  };
}
