import { button, download, expect, openFile, openTab, pixelOf, sentence, tap, test, trace } from "./support.js";

const COURTYARD = "engine/assets/courtyard.navmesh";
const notice = (page) => page.locator(".notice").first();

test.use({ reducedMotion: "reduce" });

test("the page searches as the command does, to the last digit", async ({ page }) => {
  await page.goto("/#/detour?seed=7&costs=2%3D0.3&at=end");
  const events = (await download(page)).trim().split("\n").slice(1).map((line) => JSON.parse(line));
  expect(events).toEqual(trace("detour", "--seed", "7", "--set", "costs=2=0.3").events);
});

test("a cause leads to what to change, and to the step at which the better corridor lost", async ({ page }) => {
  await page.goto("/#/detour?at=end");
  await expect(notice(page)).toContainText("a tile’s border");
  await button(page, "Why?").click();
  await expect(notice(page)).toContainText("Change the tile size");
  await button(page, "Where it lost").click();
  await expect(notice(page)).toContainText("The better corridor lost here");

  await page.goto("/#/detour?problem=1&at=end");
  await expect(notice(page)).toContainText("a cost that was set");
  await openTab(page, "Tune");
  await page.getByLabel("Area costs").fill("1=1");
  await page.keyboard.press("Enter");
  await expect(notice(page)).not.toContainText("a cost that was set");
});

test("an engine's file is audited, and a tap leads from an island to its cause", async ({ page }) => {
  await page.goto("/#/audit?at=end");
  await openFile(page, COURTYARD);
  await expect(page).toHaveURL(/#\/audit\?.*map=courtyard/);
  await button(page, "Replay").click();
  await page.keyboard.press("End");
  await expect(sentence(page)).toContainText("Islands: 2");
  await tap(page, await pixelOf(page, [1.83, 2.5]));
  await expect(page.locator(".answer")).toContainText("though a link leads off it");
  await button(page, "Replay this route").click();
  await expect(notice(page)).toContainText("a one-way link");
  await expect(page.locator(".headline")).toContainText("courtyard.navmesh");
});

test("a map that leaves a doubt is asked about beside its picture", async ({ page }) => {
  await page.goto("/#/optimal?at=end");
  await openFile(page, "tests/cases/imports/z-up-ramp.obj");
  const dialog = page.getByRole("dialog", { name: "How to read this map" });
  await expect(dialog).toContainText("z seems to be up");
  await expect(dialog.getByLabel("Which way is up")).toHaveValue("z");
  const preview = () => dialog.getByRole("img").evaluate((canvas) => canvas.toDataURL());
  const before = await preview();
  await dialog.getByLabel("Axes").selectOption("left");
  await expect.poll(preview).not.toBe(before);
  await button(page, "That is my map").click();
  await expect(page).toHaveURL(/map-hand=left&map-up=z/);
  await page.reload();
  await expect(page.locator(".headline")).toContainText("z-up-ramp.obj");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
