// Every test gets the real `navtrace serve`, and fails on any console error.
import { test as base, expect } from "@playwright/test";
import { join } from "node:path";
import { navtrace, serve } from "./command.js";

/** The header and the events of the trace that the command records. */
export function trace(...args) {
  const [header, ...events] = navtrace("trace", ...args).trim().split("\n").map((line) => JSON.parse(line));
  return { header, events };
}

const controls = (page) => page.locator(".transport .buttons").waitFor({ state: "attached" });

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
    page.on("console", (message) => {
      const isOurs = !/blocked by Playwright|ERR_INTERNET_DISCONNECTED/.test(message.text());
      if (["error", "warning"].includes(message.type()) && isOurs) errors.push(`${message.text()} ${message.location().url}`);
    });
    page.on("pageerror", (error) => errors.push(error.message));
    // The controls and the keys come a moment after the first picture, and a test must not race them.
    for (const method of ["goto", "reload"]) {
      const navigate = page[method].bind(page);
      page[method] = async (...args) => {
        const response = await navigate(...args);
        if (await page.locator("#splash, .app").count()) await controls(page);
        return response;
      };
    }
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
  const isForDebugging = ["Code", "Data", "Plots", "Events"].includes(name);
  const tab = button(page, isForDebugging ? "Debug" : name);
  if ((await tab.getAttribute("aria-expanded")) !== "true") await tab.click();
  if (isForDebugging) await button(page, name).click();
}

export async function chooseLesson(page, name) {
  await page.getByRole("button", { name: /^Lesson: / }).click();
  await page.locator(`[data-lesson=${name}]`).click();
}

export const isPhone = () => Boolean(test.info().project.use.hasTouch);

/** Presses an item of the top bar, which on a phone is in its menu. */
export async function fromMenu(page, name) {
  await controls(page);
  if (!(await button(page, name).isVisible())) await button(page, "Menu").click();
  await button(page, name).click();
}

/** The bytes of the file that `act` makes the page save. */
export async function saved(page, act) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 90_000 }), act()]);
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

export async function download(page) {
  await timeline(page).waitFor();
  return String(await saved(page, () => fromMenu(page, "Download trace")));
}

/** Drags between two pixels, with a finger on a phone. */
export async function drag(page, from, to) {
  const path = [0.3, 0.6, 1].map((share) => from.map((start, axis) => start + share * (to[axis] - start)));
  if (!isPhone()) {
    await page.mouse.move(...from);
    await page.mouse.down();
    for (const at of path) await page.mouse.move(...at);
    return page.mouse.up();
  }
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", from);
  for (const at of [...path, to]) await touch("touchMove", at);
  // A finger that lifts at speed flings, and the next tap would only stop the fling.
  await page.waitForTimeout(150);
  await touch("touchEnd");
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
export const tap = (page, [x, y]) => isPhone() ? page.touchscreen.tap(x, y) : page.mouse.click(x, y);

export { expect, navtrace, serve };
