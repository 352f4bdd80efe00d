// What only a real browser can show: IndexedDB, a reload, and Back.
import {
  button, chooseLesson, download, expect, fromMenu, navtrace, openFile, openTab, pixelOf, saved, sentence, serve, step, test, textFile,
  timeline,
} from "./support.js";

const MAP = "tests/cases/files/t-junctions.obj";
const named = (page) => page.locator(".headline .file");

test.use({ reducedMotion: "reduce" });

async function solveOnMap(page) {
  await page.goto("/#/navmesh?step=5");
  await openFile(page, MAP);
  await expect(named(page)).toHaveText("t-junctions.obj");
  await openTab(page, "Tune");
  await page.getByLabel("From", { exact: true }).fill("(1, 0, 8) (10, 0, 7)");
  await page.keyboard.press("Enter");
  await button(page, "Replay").click();
  await expect(sentence(page)).toContainText("14.9");
  await expect(page).toHaveURL(/from=1,0,8.*step=/);
}

test("a map and its ends outlast reloads, another lesson, and New room", async ({ page }) => {
  await solveOnMap(page);
  const link = page.url();
  const isBack = async () => {
    await expect(sentence(page)).toContainText("14.9");
    await expect(named(page)).toHaveText("t-junctions.obj");
    await expect(page).toHaveURL(link);
  };
  for (const leaveAndReturn of [
    () => page.reload(),
    () => page.reload(),
    async () => {
      await chooseLesson(page, "skeleton");
      await expect(named(page)).toHaveCount(0);
      await chooseLesson(page, "navmesh");
    },
    async () => {
      await button(page, "New room").click();
      await expect(named(page)).toHaveCount(0);
      await button(page, "Undo").click();
    },
  ]) {
    await leaveAndReturn();
    await isBack();
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});

const SHELVES = {
  forbidden: () => Object.defineProperty(window, "indexedDB", { get() { throw new DOMException("no", "SecurityError"); } }),
  full: () => { IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); }; },
};
for (const [name, spoil] of Object.entries(SHELVES)) {
  test(`where the files' storage is ${name}, the page says so and keeps the link whole`, async ({ page }) => {
    await page.addInitScript(spoil);
    await page.goto("/#/navmesh?step=5");
    await openFile(page, MAP);
    await expect(page.getByRole("alert")).toContainText("would not keep t-junctions.obj");
    await solveOnMap(page);
    const link = page.url();
    for (let reloads = 0; reloads < 2; reloads += 1) {
      await page.reload();
      await expect(page.getByRole("alert")).toContainText("Open that file");
      await expect(page.locator(".headline")).toContainText("triangles");
      expect(page.url()).toBe(link);
    }
    await openFile(page, MAP);
    await expect(sentence(page)).toContainText("14.9");
  });
}

test("a damaged entry among the kept files is asked for again", async ({ page }) => {
  await solveOnMap(page);
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
    const store = (await done(indexedDB.open("navtrace"))).transaction("files", "readwrite").objectStore("files");
    const [stamp] = await done(store.getAllKeys());
    await done(store.put([stamp, 1, "no file"], stamp));
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("t-junctions.obj. Open that file");
});

test("under `serve FILE`, typed ends land on that file, and the built-in room stays if it is chosen", async ({ page }) => {
  const server = await serve(MAP);
  try {
    await page.goto(server.url);
    await expect(named(page)).toHaveText("t-junctions.obj");
    await page.goto(`${server.url}#/navmesh?from=1,0,8&to=10,0,7&step=9999`);
    await expect(sentence(page)).toContainText("14.9");
    await page.reload();
    await expect(sentence(page)).toContainText("14.9");
    await button(page, "New room").click();
    await expect(page).toHaveURL(/seed=3/);
    await page.reload();
    await expect(page.locator(".band", { hasText: "Delaunay" })).toBeVisible();
    await expect(named(page)).toHaveCount(0);
  } finally {
    server.stop();
  }
});

test("two traces are the same files after a reload, with the breakpoints and bookmarks", async ({ page }) => {
  const [ours, theirs] = ["1", "0"].map((weight) => navtrace("trace", "navmesh", "--seed", "9", "--set", `weight=${weight}`));
  await page.goto("/#/funnel?step=0");
  await openFile(page, textFile("ours.jsonl", ours));
  await expect(named(page)).toHaveText("ours.jsonl");
  await openTab(page, "Lab");
  await page.getByLabel("A trace…").setInputFiles(textFile("theirs.jsonl", theirs));
  await button(page, "First difference").click();
  await openTab(page, "Code");
  await page.getByRole("button", { name: /pop_least_f/ }).click();
  await button(page, "Bookmark").click();
  const at = await step(page);

  await page.reload();
  await expect(page.locator(".headline b")).toHaveText(["A · ours.jsonl", "B · theirs.jsonl"]);
  await expect(timeline(page)).toHaveValue(String(at));
  await openTab(page, "Code");
  await expect(page.getByRole("button", { name: /pop_least_f/ })).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".mark.bookmark")).toHaveCount(1);
});

test("Back goes to the stop before, and the homework's drawing is still there", async ({ page }) => {
  const room = async () => JSON.parse(await saved(page, () => button(page, "Save as a file").click()));
  await page.goto("/#/?tour=homework&stop=3");
  await button(page, "Next stop").click();
  await button(page, "Add one").click();
  const drawn = await room();
  expect(drawn.obstacles).toHaveLength(2);
  await button(page, "Next stop").click();
  await expect(page.locator(".tour .note")).toContainText("Task 4");

  for (const [go, words] of [["goBack", "Task 3"], ["goBack", "Task 2"], ["goForward", "Task 3"], ["goBack", "Task 2"]]) {
    await page[go]();
    await expect(page.locator(".tour .note")).toContainText(words);
  }
  await page.reload();
  await button(page, "Next stop").click();
  expect(await room()).toEqual(drawn);
});

test("a shared simulation has the user's drag in it", async ({ page, context }) => {
  const drags = async (page) => (await download(page)).split("\n").filter((line) => line.includes('"crowd.drag"'));
  await page.goto("/#/crowd?speed=0");
  const [player, corner] = [await pixelOf(page, [4, 0]), await pixelOf(page, [10, 6])];
  await page.mouse.move(...player);
  await page.mouse.down();
  await page.mouse.move(...corner, { steps: 5 });
  await page.mouse.up();
  await expect(page).toHaveURL(/moves=/);
  await fromMenu(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
  await button(page, "Close").click();

  const other = await context.newPage();
  await other.goto(link);
  await expect(sentence(other)).toHaveText(await sentence(page).textContent());
  const own = await drags(page);
  expect(own).not.toEqual([]);
  expect(await drags(other)).toEqual(own);
});

test("another lesson solves the same problem beside this one", async ({ page }) => {
  await page.goto("/#/navmesh?seed=2&step=99999");
  await openTab(page, "Lab");
  await page.getByLabel("Compare with…").selectOption("lesson:optimal");
  await expect(page).toHaveURL(/vs=lesson:optimal/);
  await page.reload();
  await expect(page.locator(".headline").nth(1)).toContainText("B · Lesson: Shortest path");
  await button(page, "Totals").click();
  await expect(page.getByRole("row", { name: /Expanded/ }).getByRole("cell")).toHaveText([/^\d+$/, /^\d+$/]);
  await expect(button(page, "First difference")).toHaveCount(0);
});
