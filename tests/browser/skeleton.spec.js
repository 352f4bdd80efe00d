import {
  button, download, expect, openFile, openTab, picture, pixelOf, sentence, step, test, textFile, timeline, trace,
} from "./support.js";

const eventsOf = (text) => text.trim().split("\n").slice(1).map((line) => JSON.parse(line));
const only = (events, wanted) => events.filter(({ type }) => type === wanted);
const passes = (page, last) => expect.poll(() => step(page)).toBeGreaterThan(last);

test("it runs on past what was recorded, as the command would", async ({ page }) => {
  await page.goto("/#/skeleton");
  await passes(page, trace("skeleton").events.length + 300);
  await button(page, "Replay").click();
  const [paused, still] = [await step(page), await picture(page)];

  const saved = eventsOf(await download(page));
  expect(saved.at(-1).type).toBe("end");
  const poses = only(saved, "skeleton.pose");
  const recorded = only(trace("skeleton", "--set", "seconds=60").events, "skeleton.pose");
  const first = saved[0].tick;
  expect(poses).toEqual(recorded.slice(first, first + poses.length));

  await button(page, "Step back").click();
  await expect(sentence(page)).toContainText("hand");
  await button(page, "Step forward").click();
  await expect(timeline(page)).toHaveValue(String(paused));
  await expect.poll(() => picture(page)).toBe(still);
  await button(page, "Live").click();
  await passes(page, paused);
});

test("a frame is stepped through a formula at a time, under the plots’ cursor", async ({ page }) => {
  const { events } = trace("skeleton");
  const at = events.findIndex(({ type, cosine }) => type === "ik.cosine" && cosine < 0.8);
  await page.goto(`/#/skeleton?step=${at}`);
  await expect(sentence(page)).toContainText("stays as it is");
  await button(page, "Step forward").click();
  await expect(sentence(page)).toContainText(`α = ${Number(events[at].opening.toFixed(2))}`);

  await openTab(page, "Plots");
  const cursor = page.locator(".plot .cursor").first();
  const before = await cursor.getAttribute("d");
  await button(page, "Next stage").click();
  await button(page, "Next stage").click();
  await expect(cursor).not.toHaveAttribute("d", before);
});

test("a dragged star and a new speed reach both runs without a restart", async ({ page }) => {
  const star = only(trace("skeleton").events, "skeleton.pose")[30].target;
  const at = trace("skeleton").events.findIndex(({ tick }) => tick === 31);
  await page.goto(`/#/skeleton?step=${at}&vs=elbow:up`);
  await expect(timeline(page)).toHaveValue(String(at));
  const [from, to] = [await pixelOf(page, star), await pixelOf(page, [15, -60])];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await passes(page, await step(page));
  await page.mouse.up();
  await openTab(page, "Tune");
  await page.getByRole("slider", { name: "Speed" }).fill("0");
  await passes(page, await step(page));
  await button(page, "Pause").click();

  const saved = eventsOf(await download(page));
  const [x, y] = only(saved, "skeleton.drag").at(-1).to;
  expect(Math.hypot(x - 15, y + 60)).toBeLessThan(3);
  expect(only(saved, "skeleton.release")).toHaveLength(1);
  const scales = only(saved, "skeleton.tick").map(({ scale }) => scale);
  expect([scales[0], scales.at(-1)]).toEqual([1, 0]);
  await openTab(page, "Plots");
  await expect(page.locator(".plot").first()).toContainText("B · Front knee");
});

test("a NaN survives a file, and is shown as the cause", async ({ page }) => {
  await page.goto("/#/skeleton?fault=no-clamp&step=1");
  await expect(timeline(page)).toHaveValue("1");
  const saved = await download(page);
  expect(saved).toContain('"opening":"NaN"');
  await page.goto("/#/funnel");
  await openFile(page, textFile("walk.jsonl", saved));
  await button(page, "Broken rule").click();
  await expect(sentence(page)).toContainText("acos gives NaN");
});

test("Show me, while paused, goes to where the fault shows most", async ({ page }) => {
  await page.goto("/#/skeleton?step=20");
  await openTab(page, "Lab");
  const row = page.locator(".fault-row", { hasText: "No inner clamp" });
  for (let press = 0; press < 2; press += 1) {
    await row.getByRole("button", { name: "Show me" }).click();
    await expect(sentence(page)).toContainText(/forearm is stretched from 8 to [12]\d/);
    await page.keyboard.press("Home");
    await expect(sentence(page)).toContainText("Nine bones");
  }
});
