import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import {
  button, download, drag, expect, isPhone, navtrace, openTab, pixelOf, saved, sentence, step, tap, test, textFile,
} from "./support.js";
import { PYTHON } from "./command.js";

test.use({ reducedMotion: "reduce" });

test("eight points by hand are checked by the questions", async ({ page }) => {
  await page.goto("/#/?tour=homework");
  await expect(page.locator(".tour .note")).toContainText("eight points");
  const [{ points }, ...events] = (await download(page)).trim().split("\n").map((line) => JSON.parse(line));
  expect(points).toHaveLength(8);
  await expect(page.locator(".tour .note")).toContainText(points.map((point) => `(${point})`).join(" "));
  await button(page, "Next stop").click();

  await expect(sentence(page)).toContainText("Which triangles");
  const outside = isPhone() ? 0.03 : 0.012;
  const asked = await step(page);
  const turn = events.slice(asked);
  const bad = turn.slice(0, turn.findIndex((event) => event.type === "delaunay.rim")).filter((it) => it.type === "delaunay.bad");
  for (const { triangle } of bad) {
    const corners = triangle.map((at) => points[at]).filter(Boolean);
    const middle = [0, 1].map((axis) => corners.reduce((sum, at) => sum + at[axis], 0) / corners.length);
    // An endless triangle is offered by its edge of the hull, so a tap goes just outside that.
    const [newcomer, share] = [points[events.slice(0, asked).findLast((it) => it.type === "delaunay.insert").vertex], corners.length === 2 ? outside : 0];
    if (corners.length > 1) await tap(page, await pixelOf(page, middle.map((it, axis) => it + share * (newcomer[axis] - it))));
  }
  await button(page, "Check").click();
  await expect(sentence(page)).toContainText("✓ Right.");
});

test("the mystery is found with the debugger, and nothing gives it away", async ({ page }) => {
  await page.goto("/#/?tour=homework&stop=3");
  await button(page, "Broken rule").click();
  await expect(page.locator(".notice.broken")).toContainText(/go(es)? back/);
  await expect(page).toHaveURL(/mystery=\d+.*funnel\.restart/);
  expect(page.url() + (await download(page))).not.toContain("no-restart");
  for (const [suspect, verdict] of [["mirrored", "× No."], ["no-restart", "✓ Found."]]) {
    await page.getByLabel("Which fault?").selectOption(suspect);
    await button(page, "Accuse").click();
    await expect(page.locator(".mystery")).toContainText(verdict);
  }
  const solved = page.url();
  await button(page, "Another").click();
  await expect(page).not.toHaveURL(solved);
  await expect(button(page, "Accuse")).toBeDisabled();
});

test("a room is drawn in which the recipe is 10% off, and it survives a reload", async ({ page }) => {
  const gap = async () => Number((await page.locator(".notice").first().textContent()).match(/([\d.]+)% longer/)?.[1] ?? 0);
  const stroke = async (from, to) => drag(page, await pixelOf(page, from), await pixelOf(page, to));
  const room = async () => JSON.parse(await saved(page, () => button(page, "Save as a file").click()));
  await page.goto("/#/?tour=homework&stop=4");
  await expect(button(page, "Undo the edit")).toBeDisabled();
  expect(await gap()).toBeLessThan(10);

  await stroke([44, 30], [52, 36]);
  await button(page, "Turn (R)").click();
  const [, turned] = (await room()).obstacles;
  expect(Math.atan2(turned[1][1] - turned[0][1], turned[1][0] - turned[0][0])).toBeCloseTo(Math.PI / 12, 1);
  await button(page, "Delete").click();
  await button(page, "Undo the edit").click();
  expect((await room()).obstacles[1]).toEqual(turned);
  await tap(page, await pixelOf(page, [48, 33]));
  await button(page, "Delete").click();

  await stroke([46, 4], [52, 18]);
  await expect.poll(gap).toBeGreaterThan(10);
  const drawn = await room();
  await expect(page).toHaveURL(new RegExp(drawn.obstacles.at(-1).flat().join()));
  await page.reload();
  expect(await room()).toEqual(drawn);

  await page.goto("/#/navmesh?seed=5&step=0");
  await openTab(page, "Learn");
  await button(page, "My last drawing").click();
  expect(await room()).toEqual(drawn);
});

test("points and portals are edited by keys too", async ({ page }) => {
  await page.goto("/#/delaunay?drawing=points:0,0_100,0_50,80&task=draw");
  await button(page, "Add one").click();
  await expect(page.locator(".headline")).toContainText("3 triangles");
  await page.keyboard.press("ArrowUp");
  await expect(page).toHaveURL(/50,80_50,46&/);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(page).toHaveURL(/50,80&/);

  await page.goto("/#/funnel?drawing=portals:0,0,20,0_5,4,5,2&task=draw");
  await expect(page.locator(".editor")).toContainText("portal");
  await drag(page, await pixelOf(page, [14, 0.5]), await pixelOf(page, [14, 3]));
  await expect(page).toHaveURL(/5,4,5,2_1[34][\d.]*,[23][\d.]*,1[34]/);
});

test("a student's funnel is compared in the page, and marked by the teacher", async ({ page }, info) => {
  await page.goto("/#/?tour=homework&stop=5");
  await expect(page.locator(".tour .note")).toContainText("Task 4");
  await expect(page.getByRole("textbox", { name: "Your code" })).toContainText("function funnel");
  await page.goto("/#/funnel?seed=5&at=funnel.begin");
  const reference = await download(page);
  const handedIn = execFileSync(PYTHON, ["examples/funnel.py"], { input: reference, encoding: "utf8" });
  await openTab(page, "Lab");
  await page.getByLabel("A trace…").setInputFiles(textFile("mine.jsonl", handedIn));
  await expect(page.getByText("The two runs agree.")).toBeAttached();

  const files = [["reference.jsonl", reference], ["김하나.jsonl", handedIn]].map(([name, text]) => {
    writeFileSync(info.outputPath(name), text);
    return info.outputPath(name);
  });
  expect(navtrace("mark", ...files)).toMatch(/김하나\.jsonl,same,/);
});
