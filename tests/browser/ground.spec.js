import {
  button, chooseLesson, download, drag, expect, openFile, openTab, picture, pixelOf, realFile, sentence, tap, test, textFile, trace,
} from "./support.js";

const FLOOR = textFile("floor.obj", "v 0 0 0\nv 0 0 10\nv 20 0 10\nv 20 0 0\nf 1 2 3 4\n");
const events = (text) => text.trim().split("\n").slice(1).map((line) => JSON.parse(line));

test("cells shows the height formula, from above or tilted", async ({ page }) => {
  await page.goto("/#/cells?at=actor.stride:60");
  await expect(sentence(page)).toContainText(/y = −\(.*\) \/ 1 = 3/);
  const tilted = await picture(page);
  await openTab(page, "Tune");
  await page.getByLabel("View").selectOption("above");
  await expect.poll(() => picture(page)).not.toBe(tilted);
});

test("the worker's bake has the same bits as the command's", async ({ page }) => {
  await page.goto("/#/bake?at=end");
  await expect(sentence(page)).toContainText("Baked", { timeout: 30_000 });
  expect(events(await download(page))).toEqual(trace("bake").events);
});

test("a tapped spot names the stage that removed it, and one tap makes the changes that keep it", async ({ page }) => {
  await page.goto("/#/bake?at=end&view=above");
  await expect(sentence(page)).toContainText("Baked", { timeout: 30_000 });
  await openTab(page, "Tune");
  await expect(page.getByText("6 cells", { exact: true })).toBeVisible();
  await tap(page, await pixelOf(page, [24, 18]));
  await button(page, "The slope test removed it: it is too steep.").click();
  await expect(sentence(page)).toContainText("too steep or face down");
  await expect(page.locator(".advice")).toContainText(/A trial bake kept it, with “Slope \(°\)” 45\s→\s55/);
  await expect(page.locator("#panel")).not.toContainText("no event");
  await button(page, "Apply").click();
  await expect(page.locator(".answer")).toContainText("passed every stage");
  await expect(page).toHaveURL(/slope=55.*view=above/);
});

test("advice on the user's own level is for the spot that was tapped last", async ({ page }) => {
  await page.goto("/#/bake?step=0");
  await openFile(page, FLOOR);
  await expect(page).toHaveURL(/map=floor.obj/);
  await page.keyboard.press("End");
  await expect(sentence(page)).toContainText("Baked");
  await tap(page, await pixelOf(page, [10, 0.3]));
  await tap(page, await pixelOf(page, [10, 5]));
  await expect(page.locator(".answer")).toContainText("passed every stage");
  await expect(page.locator(".advice")).toHaveCount(0);
  await tap(page, await pixelOf(page, [10, 9.55]));
  await button(page, "Apply").click();
  await expect(page.locator(".answer")).toContainText("passed every stage");
  await expect(page).toHaveURL(/radius=0\.[1-4]&/);
});

test("the classic run is plotted as classic beside the strict one", async ({ page }) => {
  await page.goto("/#/?tour=server&stop=6");
  await expect(page.locator("#stage-beside")).toBeAttached();
  await openTab(page, "Plots");
  await expect(page.locator("#panel")).toContainText(/A · Classic.*B · Strict/);
  await expect(page.locator("#panel")).not.toContainText("A · Strict");
});

test("a tap sets the destination, and the server corrects a cheat", async ({ page }) => {
  await page.goto("/#/server?view=above&player=teleport");
  await expect(sentence(page)).toContainText("Snapped back", { timeout: 15_000 });
  await tap(page, await pixelOf(page, [18, 19]));
  await page.waitForTimeout(500);
  const taps = events(await download(page)).filter((event) => event.by_user);
  expect(taps).toHaveLength(1);
  expect(Math.hypot(taps[0].target[0] - 18, taps[0].target[2] - 19)).toBeLessThan(1);
  await page.keyboard.press("Escape");
  await openTab(page, "Plots");
  await expect(page.getByText("Distance from the path")).toBeVisible();
  await openTab(page, "Tune");
  await page.getByLabel("Plot false alarms and misses").click();
  await openTab(page, "Plots");
  await expect(page.getByText("Missed cheats (%)")).toBeVisible();
});

test("a log of packets opens with its map, and leads to the refused packet", async ({ page }) => {
  const log = textFile("packets.jsonl", [
    { time: 0, type: "move", start: [1, 0, 1], target: [19, 0, 1] },
    { time: 30, type: "location", position: [15, 0, 1] },
  ].map((packet) => JSON.stringify(packet)).join("\n"));
  await page.goto("/#/navmesh?step=1");
  await openFile(page, log);
  await expect(page.getByRole("alert")).toContainText("together with its map");
  await openFile(page, [log, FLOOR]);
  await expect(page).toHaveURL(/#\/server/);
  await button(page, "Go there").click();
  await expect(sentence(page)).toContainText("the player moved 14, when speed and time allow 4.9");
});

test("dragging the player off the path is corrected, and the packets are on the timeline", async ({ page }) => {
  await page.goto("/#/server?view=above&from=3,0,19&to=3.5,0,19&latency=50&loss=0&step=10");
  await expect(page.locator(".landmarks .down")).toHaveAttribute("d", /^M/);
  await expect(page.locator(".landmarks .up")).not.toHaveAttribute("d", /^M/);
  await drag(page, await pixelOf(page, [3, 19]), await pixelOf(page, [18, 19]));
  await expect(page.locator(".landmarks .up")).toHaveAttribute("d", /^M/);
  const types = events(await download(page)).map((event) => event.type);
  expect(types.indexOf("client.drag")).toBeGreaterThan(0);
  expect(types.indexOf("server.correct")).toBeGreaterThan(types.indexOf("client.drag"));
});

test("a glTF is taken by all three lessons", async ({ page }) => {
  await page.goto("/#/cells?step=1");
  await openFile(page, realFile("three/level.nav.glb"));
  for (const [lesson, words] of [["cells", /cell/i], ["bake", /\w/], ["server", /Believed [1-9]/]]) {
    await chooseLesson(page, lesson);
    await expect(page).toHaveURL(new RegExp(`#/${lesson}.*map=level.nav.glb`));
    await expect(page.locator(".headline")).toContainText(words);
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});
