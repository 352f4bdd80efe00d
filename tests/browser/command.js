// Runs the real command, for the tests and the benchmarks.
import { execFileSync, spawn } from "node:child_process";

const COMMAND = process.env.NAVTRACE ?? "target/debug/navtrace";

/** @param {string[]} args */
export const navtrace = (...args) =>
  execFileSync(COMMAND, args, { encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "ignore"] });

/** @param {string[]} args */
export async function serve(...args) {
  const server = spawn(COMMAND, ["serve", "--port", "0", "--no-open", ...args]);
  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    server.stdout.once("data", (line) => resolve(String(line).trim()));
    server.stderr.once("data", (line) => reject(new Error(String(line))));
  });
  return { url, stop: () => server.kill() };
}
