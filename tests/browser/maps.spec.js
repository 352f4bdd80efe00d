import { readFileSync } from "node:fs";
import {
  button, chooseLesson, download, expect, navtrace, openFile, openTab, picture, pixelOf, realFile, sentence, serve, tap, test,
  textFile, timeline, trace,
} from "./support.js";

const CASES = "tests/cases/files";
const notices = (page) => page.locator(".notices");

async function enterEnds(page, from, to) {
  await openTab(page, "Tune");
  await page.getByLabel("From", { exact: true }).fill(`${from} ${to}`);
  await page.keyboard.press("Enter");
  await button(page, "Replay").click();
}

test("a navmesh opens, and a bad file names its line and leaves the scene", async ({ page }) => {
  await page.goto("/#/navmesh?step=5");
  await openFile(page, `${CASES}/t-junctions.obj`);
  await expect(notices(page)).toContainText(/T-junctions.*pieces: 1/);
  await enterEnds(page, "(1, 0, 8)", "(10, 0, 7)");
  await expect(sentence(page)).toContainText("14.9");

  const before = await picture(page);
  await openFile(page, `${CASES}/index-out-of-range.obj`);
  await expect(page.getByRole("alert")).toContainText("index-out-of-range.obj: line 11");
  expect(await picture(page)).toBe(before);
  await button(page, "Dismiss").last().click();
  await button(page, "New problem").click();
  await expect(page).toHaveURL(/map=t-junctions.obj&problem=1/);
});

test("a dropped file opens", async ({ page }) => {
  await page.goto("/#/navmesh?step=0");
  await page.locator("#stage").evaluate((stage, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "islands.obj"));
    stage.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, readFileSync(`${CASES}/two-islands.obj`, "utf8"));
  await expect(notices(page)).toContainText("pieces: 2");
  await enterEnds(page, "(1, 6)", "(5, 3)");
  await expect(sentence(page)).toContainText("The narrowest gap between them is 0.25");
  await enterEnds(page, "(1, 6)", "(5, 7)");
  await expect(sentence(page)).toContainText("The nearest floor is 1 away, at (5, 6)");
});

test("`serve FILE` opens the file, and stacked floors can be told apart", async ({ page }) => {
  const server = await serve(`${CASES}/bridge-over-floor.obj`);
  try {
    await page.goto(`${server.url}#/optimal?from=3,0,2.5&to=3.5,3,1&step=9999&game-path=(3,0,2.5)(9,0,4)(9,3,11)(3,3,11)(3.5,3,1)`);
    await expect(sentence(page)).toContainText("24.2");
    await expect(notices(page)).toContainText(/Your game’s path is 29.2 long, against the shortest 24.2: a gap of 20.\d%/);
    await page.mouse.move(...(await pixelOf(page, [3, 2])));
    await expect(page.locator(".coordinates")).toHaveText(/, 3, /);
    await openTab(page, "Tune");
    await page.getByLabel("Floors shown").fill("10");
    await page.mouse.move(...(await pixelOf(page, [3, 2])));
    await expect(page.locator(".coordinates")).toHaveText(/, 0, /);
  } finally {
    server.stop();
  }
});

test("“Is this the shortest?” gives the gap, and the step at which A* chose", async ({ page }) => {
  const { room, from, to } = JSON.parse(readFileSync("tests/cases/rooms.json")).find(({ name }) => name === "centres-pick-wrong-side");
  await page.goto("/#/navmesh?step=0");
  await openFile(page, textFile("room.json", JSON.stringify(room)));
  await expect(page.locator(".band", { hasText: "Walls" })).toBeVisible();
  await enterEnds(page, `(${from})`, `(${to})`);
  await button(page, "Is this the shortest?").click();
  await expect(notices(page)).toContainText(/% longer than the shortest, 12.7/);
  await button(page, "Why?").click();
  await expect(notices(page)).toContainText(/The better corridor lost here.* \d+.* \d+/);
  await expect(page.locator(".band.current")).toHaveText("A*");
});

test("a downloaded trace opens again, and one that is cut short says so", async ({ page }) => {
  const whole = navtrace("trace", "navmesh", "--seed", "9");
  await page.goto("/#/funnel?step=0");
  await openFile(page, textFile("saved.jsonl", whole));
  await expect(sentence(page)).toContainText("where the centre path was");
  expect((await download(page)) === whole).toBe(true);
  await openFile(page, textFile("short.jsonl", whole.slice(0, whole.length / 2)));
  await expect(notices(page)).toContainText("cut short");
});

test("a tap adds a point to the lesson `delaunay`", async ({ page }) => {
  const { header } = trace("delaunay");
  await page.goto("/#/delaunay?step=9999");
  await expect(page.locator(".headline")).toContainText("scan 64");
  const middle = [0, 1].map((axis) => header.points.reduce((sum, point) => sum + point[axis], 0) / 8);
  await tap(page, await pixelOf(page, middle));
  await expect(page.locator(".headline")).toContainText("scan 81");
  await expect(page).toHaveURL(/add=/);
});

test("heavy work shows its progress, and can be cancelled", async ({ page }) => {
  await page.goto("/#/delaunay?step=3");
  await openTab(page, "Tune");
  await page.getByLabel("Points", { exact: true }).fill("1000000");
  await page.keyboard.press("Enter");
  await button(page, "Cancel").click();
  await expect(page.getByLabel("Points", { exact: true })).toHaveValue("8");
  await page.getByLabel("Points", { exact: true }).fill("600");
  await page.keyboard.press("Enter");
  await expect(page.locator(".headline")).toContainText(/scan 3\d\d,\d\d\d/);
});

test("a path across Unity's Town can be scrubbed", async ({ page }) => {
  await page.goto("/#/navmesh?step=0");
  await openFile(page, realFile("unity/Town Exported NavMesh.obj"));
  await expect(notices(page)).toContainText("pieces: 12");
  await timeline(page).fill("0");
  for (const stage of ["A*", "Portals", "Funnel", "Check"]) {
    await button(page, "Next stage").click();
    await expect(page.locator(".band.current")).toHaveText(stage);
  }
  await page.keyboard.press("End");
  await expect(sentence(page)).toContainText("The path is");
});

test("Aurora opens, and says that it is recorded coarsely", async ({ page }) => {
  await page.goto("/#/navmesh?step=0");
  await openFile(page, realFile("movingai/Aurora.map"));
  await expect(notices(page)).toContainText("not recorded in full");
  await chooseLesson(page, "optimal");
  await expect(page).toHaveURL(/optimal.*map=Aurora.map/);
});
