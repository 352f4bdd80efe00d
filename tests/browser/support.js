// Every test gets the real `navtrace serve`, and fails on any console error.
import { test as base, expect } from "@playwright/test";
import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";

const COMMAND = process.env.NAVTRACE ?? "target/debug/navtrace";

export const navtrace = (...args) =>
  execFileSync(COMMAND, args, { encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "ignore"] });

/** The header and the events of the trace that the command records. */
export function trace(...args) {
  const [header, ...events] = navtrace("trace", ...args).trim().split("\n").map((line) => JSON.parse(line));
  return { header, events };
}

export async function serve(...args) {
  const server = spawn(COMMAND, ["serve", "--port", "0", "--no-open", ...args]);
  const url = await new Promise((resolve, reject) => {
    server.stdout.once("data", (line) => resolve(String(line).trim()));
    server.stderr.once("data", (line) => reject(new Error(String(line))));
  });
  return { url, stop: () => server.kill() };
}

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures' names from it.
    async ({}, use) => {
      const server = await serve();
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const errors = [];
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** A file of `NAVTRACE_DATA`. Without that variable, the test is skipped. */
export function realFile(name) {
  test.skip(!process.env.NAVTRACE_DATA, "set NAVTRACE_DATA");
  return join(process.env.NAVTRACE_DATA, name);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const timeline = (page) => page.getByRole("slider", { name: "Timeline" });
export const sentence = (page) => page.getByRole("status");
export const step = async (page) => Number(await timeline(page).inputValue());
export const openFile = (page, files) => page.getByLabel("Open file").setInputFiles(files);
export const textFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function openTab(page, name) {
  const tab = button(page, name);
  if ((await tab.getAttribute("aria-expanded")) !== "true") await tab.click();
}

export async function download(page) {
  if (await button(page, "Menu").isVisible()) await button(page, "Menu").click();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Download trace").click()]);
  return Buffer.concat(await (await saved.createReadStream()).toArray()).toString();
}

/** A fingerprint of the stage's pixels. */
export const picture = (page) =>
  page.locator("#stage").evaluate(async (canvas) => {
    const hash = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(canvas.toDataURL()));
    return new Uint8Array(hash).join();
  });

/** Where a point of the map is on the page, worked out from the coordinates under the pointer. */
export async function pixelOf(page, [x, y]) {
  const stage = await page.locator("#stage").boundingBox();
  const probe = async (share) => {
    const at = [stage.x + stage.width * share, stage.y + stage.height * share];
    const readout = page.locator(".coordinates").first();
    const before = await readout.textContent();
    await page.mouse.move(...at);
    await expect(readout).not.toHaveText(before);
    const numbers = (await readout.textContent()).replaceAll("−", "-").match(/-?[\d.]+/g).map(Number);
    return { at, map: [numbers[0], numbers.at(-1)] };
  };
  const [a, b] = [await probe(0.25), await probe(0.7)];
  return [x, y].map((wanted, axis) => {
    const share = (wanted - a.map[axis]) / (b.map[axis] - a.map[axis]);
    return a.at[axis] + share * (b.at[axis] - a.at[axis]);
  });
}

/** A finger on a phone, and the mouse elsewhere. */
export const tap = (page, [x, y]) =>
  test.info().project.use.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y);

export { expect };
