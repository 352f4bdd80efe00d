// The first minute.
import { button, chooseLesson, drag, expect, isPhone, navtrace, openTab, picture, pixelOf, sentence, step, tap, test } from "./support.js";

const stageHeight = async (page) => (await page.locator(".stages").boundingBox()).height;

test("a first visit runs a lesson, says what it shows, and offers the tour once", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("/");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(page.locator(".welcome")).toContainText("The triangles are its navmesh");
  expect(fetched.filter((url) => url.endsWith("navtrace_ui_bg.wasm"))).toHaveLength(1);
  await button(page, "Start tour").click();
  await expect(page.locator(".tour h2")).toContainText("1 / ");
  await page.goto("/#/navmesh");
  await page.reload();
  await expect(page.locator(".quick")).toBeVisible();
  await expect(page.locator(".welcome")).toHaveCount(0);
});

test("the gallery has a picture and a question for each lesson, and keeps no keys", async ({ page }) => {
  await page.goto("/");
  await button(page, "Lesson: Navmesh").click();
  const cards = page.locator(".gallery button");
  await expect(cards).toHaveCount(JSON.parse(navtrace("lessons", "--json")).length + 1);
  await expect(cards.last()).toHaveAttribute("data-lesson", "code");
  await expect(cards.first()).toContainText("1 · Grid search");
  await expect.poll(() => cards.locator("img").evaluateAll((all) => all.every((it) => it.naturalWidth > 0))).toBe(true);
  await page.keyboard.press("Escape");
  await chooseLesson(page, "crowd");
  await expect(page.locator(".headline")).toContainText("enemies");
  await page.keyboard.press("KeyD", { delay: 200 });
  await expect(page).toHaveURL(/#\/crowd\?.*moves=/);
});

test("on a phone the stage has half the screen, and the sheet can be dragged", async ({ page }) => {
  test.skip(!isPhone(), "a wide screen has no sheet");
  for (const { name } of JSON.parse(navtrace("lessons", "--json"))) {
    await page.goto(`/#/${name}`);
    await expect(page).toHaveURL(new RegExp(`${name}\\?seed`));
    expect(await stageHeight(page), name).toBeGreaterThanOrEqual(422);
    await expect(page.locator(".quick > *").first(), name).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#panel")).toBeHidden();
  }
  const grip = async () => [195, (await page.locator(".tabs").boundingBox()).y + 20];
  const [before, from] = [await stageHeight(page), await grip()];
  await drag(page, from, [195, from[1] - 280]);
  await expect(page.locator("#panel")).toBeVisible();
  expect(before - (await stageHeight(page))).toBeCloseTo(280, -1);
  await drag(page, await grip(), [195, 760]);
  await expect(page.locator("#panel")).toBeHidden();
});

test("a step's line, values and data show together, and a number is worked out", async ({ page }) => {
  await page.goto("/#/navmesh?seed=2&at=funnel.cross:1");
  await openTab(page, "Code");
  for (const part of [".line.current", ".values", ...(isPhone() ? [] : [".rows"])]) {
    await expect(page.locator(`#panel ${part}`).first()).toBeInViewport({ ratio: 0.9 });
  }
  await sentence(page).getByRole("button", { name: "−293.5" }).click();
  await expect(page.getByRole("note")).toContainText(/× .* − .* × .* = −293\.5Negative: /);
  await button(page, "Dismiss").click();
  await page.locator(".values").getByRole("button", { name: "−293.5" }).click();
  await expect(page.getByRole("note")).toContainText("The cross product");
});

test("a phone flips between two runs, each as wide as the screen", async ({ page }) => {
  test.skip(!isPhone(), "a wide screen shows both");
  await page.goto("/#/?tour=lecture&stop=5");
  await expect(page.locator("#stage-beside")).toBeHidden();
  await button(page, "Run B").tap();
  await expect(page.locator("#stage")).toBeHidden();
  await expect.poll(() => page.locator("#stage-beside").evaluate((canvas) => canvas.width)).toBe(3 * 390);
  const { x, y, width, height } = await page.locator("#stage-beside").boundingBox();
  await tap(page, [x + width / 2, y + height / 2 + 80]);
  await expect(page.locator(".story-head")).toBeAttached();
});

test("after playing, the picture is that of the step's own link", async ({ page }) => {
  await page.goto("/#/grid?seed=3");
  await expect.poll(() => step(page)).toBeGreaterThan(20);
  await button(page, "Step forward").click();
  await expect(page).toHaveURL(/at=/);
  await page.keyboard.press("Equal");
  await page.keyboard.press("Digit0");
  await page.waitForTimeout(1500);
  const patched = await picture(page);
  await page.reload();
  // Reading a canvas again and again makes Chromium paint it another way.
  await page.waitForTimeout(1500);
  expect(await picture(page)).toBe(patched);
});

test("0 undoes a zoom, even one that leaves the step in view", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("/#/grid?seed=3&step=60");
  await expect(button(page, "Step forward")).toBeVisible();
  await page.locator("#stage").focus();
  const corner = async () => (await pixelOf(page, [0, 0])).map(Math.round);
  const before = await corner();
  await page.mouse.wheel(0, -60);
  await expect.poll(corner).not.toEqual(before);
  await page.keyboard.press("Digit0");
  await expect.poll(corner).toEqual(before);
});

test("at a projector, a broken rule is one key away, and Escape closes the worksheet", async ({ page }) => {
  await page.goto("/#/?tour=lecture&stop=3");
  await expect(button(page, "Broken rule")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(button(page, "Skip to what went wrong")).toBeFocused();
  await page.keyboard.press("KeyR");
  await expect(page.locator(".notice.broken")).toBeVisible();
  await page.goto("/#/funnel?step=1");
  await openTab(page, "Learn");
  await expect(button(page, "Mystery fault")).toHaveCount(0);
  await button(page, "Worksheet").click();
  await expect(page.locator(".key")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("#stage")).toBeVisible();
});
