import { button, download, expect, openTab, pixelOf, sentence, step, tap, test, timeline, trace } from "./support.js";

const headline = (page) => page.locator(".headline").first();
const eventsOf = async (page) => (await download(page)).trim().split("\n").map((line) => JSON.parse(line));
const ofType = (events, type) => events.filter((event) => event.type === `crowd.${type}`);

test("the crowd runs live, with the very bits that the command records", async ({ page }) => {
  await page.goto("#/crowd?scene=crates");
  await expect.poll(() => step(page)).toBeGreaterThan(100);
  await button(page, "Pause").click();
  const ticks = ofType(await eventsOf(page), "tick");
  const native = ofType(trace("crowd", "--set", "scene=crates", "--set", "seconds=60").events, "tick");
  expect(ticks.length).toBeGreaterThan(90);
  expect(ticks).toEqual(native.slice(0, ticks.length));
});

test("the player is dragged and steered, and a tap adds or removes an enemy", async ({ page }) => {
  await page.goto("#/crowd?speed=0");
  await expect(headline(page)).toContainText("36 enemies");
  const [player, corner, spot] = [await pixelOf(page, [4, 0]), await pixelOf(page, [10, 6]), await pixelOf(page, [10, -5])];
  await page.mouse.move(...player);
  await page.mouse.down();
  await page.mouse.move(...corner, { steps: 5 });
  await page.mouse.up();

  await button(page, "Add or remove").click();
  await tap(page, spot);
  await expect(headline(page)).toContainText("37 enemies");
  await tap(page, spot);
  await expect(headline(page)).toContainText("36 enemies");

  const before = await step(page);
  await page.keyboard.down("KeyA");
  await expect.poll(() => step(page)).toBeGreaterThan(before + 20);
  await page.keyboard.up("KeyA");

  const events = await eventsOf(page);
  const [x, y] = ofType(events, "drag").at(-1).player;
  expect(Math.hypot(x - 10, y - 6)).toBeLessThan(0.5);
  expect(events.at(-1).target[0]).toBeLessThan(x - 1);
  expect(ofType(events, "remove")).toEqual([{ type: "crowd.remove", agent: 36 }]);
});

test("a tap on an enemy in the past tells why it stopped", async ({ page }) => {
  const { events } = trace("crowd", "--set", "method=stop-wave", "--set", "seconds=10");
  const last = ofType(events, "tick").at(-1);
  const rear = last.positions.reduce((best, at, index) => (at[0] < last.positions[best][0] ? index : best), 0);
  await page.goto(`#/crowd?method=stop-wave&seconds=10&step=${events.indexOf(last) + 1}`);
  await expect(sentence(page)).toContainText("0 of 36 enemies are moving");
  await tap(page, await pixelOf(page, last.positions[rear]));
  await expect(page.locator(".answer")).toContainText(new RegExp(`Enemy ${rear} waits, because enemy \\d+ ahead`));
  await page.locator(".answer").click();
  await expect(sentence(page)).toContainText(`Enemy ${rear} waits`);
});

test("two methods run side by side, and are plotted together", async ({ page }) => {
  await page.goto("#/crowd?vs=method:boids");
  await expect(page.locator(".headline").nth(1)).toContainText(/overlaps [1-9]/);
  await expect(headline(page)).toContainText("overlaps 0");
  await expect(timeline(page)).toBeVisible();
  await openTab(page, "Plots");
  for (const title of ["Overlapping pairs", "Jitter", "Widest empty arc", "Distance walked"]) {
    await expect(page.getByText(title).first()).toBeAttached();
  }
});
