import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  button, expect, navtrace, openFile, openTab, pixelOf, sentence, step, tap, test, textFile, timeline, trace,
} from "./support.js";
import { PYTHON } from "./command.js";

const notices = (page) => page.locator(".notices");
const stepsOf = (events, wanted) => events.flatMap((event, index) => (wanted(event) ? [index + 1] : []));

test("a wrong path leads to its cause in three taps", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { events } = trace("navmesh", "--seed", "2", "--fault", "mirrored", "--fault", "no-retry");
  await page.goto("/#/navmesh?seed=2&fault=mirrored&fault=no-retry");

  await tap(page, await pixelOf(page, events.at(-1).path[1]));
  await page.getByRole("button", { name: /This bend is here because portal \d+’s (left|right) end crossed/ }).click();
  await expect(timeline(page)).toHaveValue(String(stepsOf(events, ({ type }) => type === "funnel.cross")[0]));
  await button(page, "Broken rule").click();
  await expect(notices(page)).toContainText("A portal’s left end must be on the walker’s left.");
  await expect(timeline(page)).toHaveValue(String(stepsOf(events, ({ type }) => type === "portals.add")[0]));
});

test("over, out and a folded block each skip what they enclose", async ({ page }) => {
  const { events } = trace("navmesh");
  const inserts = stepsOf(events, ({ type }) => type === "delaunay.insert");
  await page.goto(`/#/navmesh?seed=2&step=${inserts[10]}`);
  await openTab(page, "Code");
  const press = async (name, expected) => {
    await button(page, name).click();
    await expect(timeline(page)).toHaveValue(String(expected));
  };
  await press("Step over", inserts[11]);
  await press("Back over", inserts[10]);
  await press("Step forward", inserts[10] + 1);
  await press("Step out", inserts[11]);
  await press("Step back", inserts[11] - 1);
  await press("Back out", inserts[10]);
  await button(page, "Fold line 2").click();
  await press("Step forward", inserts[11]);
});

test("a breakpoint with a condition stops both ways", async ({ page }) => {
  const hits = stepsOf(trace("navmesh").events, ({ type, g }) => type === "astar.expand" && g > 40);
  await page.goto("/#/navmesh?seed=2&at=astar.begin");
  await openTab(page, "Code");
  await page.getByRole("button", { name: /pop_least_f/ }).click();
  await openTab(page, "Events");
  await page.getByLabel("Condition").fill("cost > 40");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("f, g, h, triangle");
  await page.getByLabel("Condition").fill("g > 40");
  await page.keyboard.press("Enter");
  for (const [name, hit] of [["Continue", 0], ["Continue", 1], ["Reverse continue", 0]]) {
    await button(page, name).click();
    await expect(timeline(page)).toHaveValue(String(hits[hit]));
  }

  await button(page, "Bookmark").click();
  await expect(page.locator(".mark.bookmark")).toHaveCount(1);
  const marks = await page.locator(".mark.breakpoint").count();
  await button(page, "Zoom in").click();
  await expect.poll(() => page.locator(".mark.breakpoint").count()).toBeGreaterThan(marks);
});

test("a condition that cannot work says why, and Continue says when it hit nothing", async ({ page }) => {
  await page.goto("/#/navmesh?seed=2&at=astar.begin");
  await openTab(page, "Code");
  await page.getByRole("button", { name: /pop_least_f/ }).click();
  await openTab(page, "Events");
  await page.getByLabel("Condition").fill("triangle == 5");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("three vertices");
  await page.getByLabel("Condition").fill("G > 9999");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Continue").click();
  await expect(notices(page)).toContainText("Ran to the end: no breakpoint was hit");
  await button(page, "Step back").click();
  await expect(notices(page)).not.toContainText("Ran to");

  await page.getByLabel("Filter the events").fill("astar.open f >> 3");
  await expect(page.locator("#panel .warning")).toContainText("f >> 3 is no condition");
  await expect(page.locator(".event")).toHaveCount(0);
});

test("the open list and the stage point at each other", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { events } = trace("navmesh");
  const opened = stepsOf(events, ({ type }) => type === "astar.open")[8];
  const { triangle } = events[opened - 1];
  const at = (vertex) => events.find((event) => event.type === "points.place" && event.vertex === vertex).point;
  const centroid = [0, 1].map((axis) => triangle.reduce((sum, vertex) => sum + at(vertex)[axis], 0) / 3);
  await page.goto(`/#/navmesh?seed=2&step=${opened}`);
  await openTab(page, "Data");
  await tap(page, await pixelOf(page, centroid));
  await expect(page.locator("tr.selected").first()).toContainText(triangle.join("·"));

  await page.getByRole("button", { name: /: why\?/ }).click();
  await expect(page.locator(".story")).toContainText(/makes this triangle.*kept as floor.*opened with f/s);
  await button(page, "Break on it").click();
  await page.keyboard.press("Home");
  await page.keyboard.press("KeyC");
  await expect(sentence(page)).toContainText("makes this triangle");
});

test("the event list filters, and holds few rows however many events there are", async ({ page }) => {
  await page.goto("/#/delaunay?points=60000&method=walk&step=99999999");
  await expect.poll(() => step(page), { timeout: 100_000 }).toBeGreaterThan(900_000);
  await openTab(page, "Events");
  await expect(page.locator(".event.current")).toContainText("end");
  expect(await page.locator(".event").count()).toBeLessThan(30);
  await page.getByLabel("Filter the events").fill("insert vertex == 77");
  await expect(page.locator(".event")).toHaveCount(1);
  await page.locator(".event").click();
  await expect(sentence(page)).toContainText("Insert point 77,");
});

test("two runs share a timeline, and one button goes to where they part", async ({ page }) => {
  await page.goto("/#/navmesh?seed=2&step=0");
  await openTab(page, "Lab");
  await page.getByLabel("Compare with…").selectOption("weight:0");
  await expect(page.locator("#stage-beside")).toBeAttached();
  const expanded = ["1", "0"].map((weight) => trace("navmesh", "--set", `weight=${weight}`).events.find(({ type }) => type === "astar.found").expanded);
  await expect(page.getByRole("row", { name: /Expanded/ }).getByRole("cell")).toHaveText(expanded.map(String));
  await button(page, "First difference").click();
  await expect(notices(page)).toContainText(/Both have astar\.expand here, but its triangle .*\(A: weight=1; B: weight=0\)/);
  await button(page, "Stop comparing").click();
  await expect(page.locator("#stage-beside")).toHaveCount(0);
});

test("a student's funnel is compared with ours", async ({ page }) => {
  const wrong = readFileSync("examples/funnel.py", "utf8").replace("past_own * inward < 0", "past_own * inward > 0");
  const printed = execFileSync(PYTHON, ["-c", wrong], { input: navtrace("trace", "funnel"), encoding: "utf8" });
  await page.goto("/#/navmesh?step=0");
  await openFile(page, textFile("mine.jsonl", printed));
  await expect(button(page, "Lesson: Funnel")).toBeVisible();
  await openTab(page, "Lab");
  await page.getByLabel("Compare with…").selectOption("sound");
  await button(page, "First difference").click();
  await expect(notices(page)).toContainText(/funnel\.(hold|tighten)/);
});

test("a changed snapshot is shown as a pair of pictures", async ({ page }) => {
  const accepted = readFileSync("snapshots/yard-weight-1-astar.snap", "utf8");
  const changed = accepted.replace(/(astar\.expand .* g=)(\d+)/, (_, head, whole) => `${head}${Number(whole) + 5}`);
  await page.goto("/#/navmesh?step=0");
  await openFile(page, [textFile("a.snap.new", changed), textFile("a.snap", accepted)]);
  await button(page, "First difference").click();
  await expect(notices(page)).toContainText(/\(astar\.expand\) has “g=0\.000” in .*a\.snap.*, and “g=5\.000” in .*a\.snap\.new/);
  await expect(page.locator(".headline").first()).toContainText(/\d+ triangles/);
});

test("a file that holds no answer gets no verdict, and nonsense no all-clear", async ({ page }) => {
  const ours = navtrace("trace", "funnel");
  await page.goto("/#/navmesh?step=0");
  await openFile(page, [textFile("a.jsonl", ours), textFile("b.jsonl", `${ours.split("\n")[0]}\n{"type":"end"}`)]);
  await expect(notices(page)).toContainText("No verdict. No part of the answer is in");
  await expect(notices(page)).not.toContainText("agree");

  await openFile(page, "tests/cases/verdicts/optimal-nonsense-path.jsonl");
  await button(page, "Broken rule").click();
  await expect(notices(page)).toContainText("Broken rule.");
});

test("a trace's text stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const [header, ...events] = navtrace("trace", "funnel").trim().split("\n");
  const lines = [JSON.stringify({ ...JSON.parse(header), map: markup }), JSON.stringify({ type: markup }), ...events.slice(0, 5)];
  await page.goto("/#/navmesh?step=0");
  await openFile(page, textFile("odd.jsonl", lines.join("\n")));
  await expect(notices(page)).toContainText(markup);
  await timeline(page).fill("1");
  await expect(sentence(page)).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
});
