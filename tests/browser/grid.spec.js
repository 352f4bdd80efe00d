import { button, download, drag, expect, fromMenu, isPhone, openFile, pixelOf, realFile, sentence, test, trace } from "./support.js";

const FIELD = "/#/grid?scene=field&columns=9&rows=7&from=0.5,3.5&to=8.5,3.5&at=end";

test("the page records what the command does", async ({ page }) => {
  await page.goto("/#/grid?seed=5&algorithm=jps&at=end");
  const events = (await download(page)).trim().split("\n").slice(1).map((line) => JSON.parse(line));
  expect(events).toEqual(trace("grid", "--seed", "5", "--set", "algorithm=jps").events);
});

test("a painted wall turns the path, outlasts a reload, and can be undone", async ({ page }) => {
  await page.goto(FIELD);
  await expect(sentence(page)).toContainText("The path costs 8.");
  await drag(page, await pixelOf(page, [4.5, 1.5]), await pixelOf(page, [4.5, 5.5]));
  // Six diagonals, and two straight steps past the wall's end.
  await expect(sentence(page)).toContainText("The path costs 10.5.");
  await button(page, "Undo").click();
  await expect(sentence(page)).toContainText("The path costs 8.");

  await drag(page, await pixelOf(page, [4.5, 0.5]), await pixelOf(page, [4.5, 6.5]));
  await expect(page).toHaveURL(/painted=(4,\d,1,0_?){7}/);
  await page.reload();
  await expect(sentence(page)).toContainText("There is no path");
});

test("the tour ends beside a navmesh that does less work", async ({ page }) => {
  await page.goto("/#/grid");
  await fromMenu(page, "Take the tour");
  for (let stop = 1; stop < 7; stop++) {
    await expect(page.locator(".tour h2")).toContainText(`${stop} / 7`);
    await button(page, "Next stop").click();
  }
  await expect(page.locator("#stage-beside")).toBeAttached();
  if (isPhone()) await button(page, "Totals").click();
  const figures = async (name) => (await page.getByRole("row", { name }).getByRole("cell").allTextContents()).map(Number);
  await expect(page.getByRole("row", { name: "Expanded" })).toBeVisible();
  for (const name of ["Expanded", "Path length"]) {
    const [cells, mesh] = await figures(name);
    expect(mesh).toBeLessThan(cells);
  }
});

test("a Moving AI map opens in it", async ({ page }) => {
  await page.goto("/#/grid?at=end");
  await openFile(page, realFile("movingai/den520d.map"));
  await expect(page.locator(".headline .file")).toContainText("den520d.map");
  await expect(page).toHaveURL(/#\/grid\?/);
});
