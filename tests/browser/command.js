// Runs the real command, for the tests and the benchmarks.
import { execFileSync, spawn } from "node:child_process";

const COMMAND = process.env.NAVTRACE ?? "target/debug/navtrace";

export const PYTHON = process.env.PYTHON ?? (process.platform === "win32" ? "python" : "python3");
/** So that no test touches the user's own. */
export const SECRET = "a-secret-for-the-tests";

/** @param {string[]} args */
export const navtrace = (...args) =>
  execFileSync(COMMAND, args, { encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "ignore"] });

/** @param {string[]} args */
export async function serve(...args) {
  const server = spawn(COMMAND, ["serve", ...(args.includes("--port") ? [] : ["--port", "0"]), "--no-open", ...args], {
    env: { ...process.env, NAVTRACE_SECRET: SECRET },
  });
  let notes = "";
  server.stderr.on("data", (line) => (notes += line));
  const ended = new Promise((resolve) => server.once("close", resolve));
  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    server.stdout.once("data", (line) => resolve(String(line).trim()));
    void ended.then(() => reject(new Error(notes)));
  });
  return { url, pid: server.pid, stop: () => (server.kill(), ended) };
}
