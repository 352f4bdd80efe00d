import {
  button, download, expect, navtrace, openTab, picture, pixelOf, sentence, step, test, timeline, trace,
} from "./support.js";

test("it opens on a walking character, and moves on to a new problem", async ({ page }) => {
  await page.goto("/");
  await expect(page.locator(".headline")).toContainText(/Walking.*triangles.*centre path \d+ → straight path \d+/);
  await expect(button(page, "Pause")).toBeVisible();
  const first = await picture(page);
  await expect.poll(() => picture(page)).not.toBe(first);
  await expect(page).toHaveURL(/problem=[1-9]/);
});

test("Replay keeps the moment, and a paused page draws nothing", async ({ page }) => {
  await page.goto("/#/navmesh?seed=2");
  await button(page, "Pause").click();
  const paused = await step(page);
  await button(page, "Replay").click();
  await expect(page).toHaveURL(new RegExp(`step=${paused}&`));
  const frames = await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 1500));
    let count = 0;
    CanvasRenderingContext2D.prototype.drawImage = () => count++;
    await new Promise((resolve) => setTimeout(resolve, 500));
    return count;
  });
  expect(frames).toBe(0);
});

test("a step looks the same however it was reached", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { events } = trace("navmesh");
  const target = events.findIndex((event) => event.type === "funnel.cross") + 1;
  await page.goto(`/#/navmesh?seed=2&step=${target}`);
  await expect(sentence(page)).toContainText("The funnel shuts");
  const linked = await picture(page);

  await timeline(page).fill(String(target - 1));
  await expect.poll(() => picture(page)).not.toBe(linked);
  await button(page, "Step forward").click();
  await expect.poll(() => picture(page)).toBe(linked);
  await timeline(page).fill(String(target + 1));
  await button(page, "Step back").click();
  await expect.poll(() => picture(page)).toBe(linked);
  await openTab(page, "Code");
  await expect(page.locator(".line.current")).toContainText("past the other side");
});

test("the timeline scrubs by bands, and keys and Play move along it", async ({ page }) => {
  await page.goto("/#/navmesh?seed=2&step=0");
  const band = await page.locator(".band", { hasText: "Funnel" }).boundingBox();
  expect(band.width).toBeGreaterThanOrEqual(44);
  const name = await page.locator(".band span", { hasText: "Filter" }).boundingBox();
  await page.mouse.move(name.x + name.width / 2, name.y + name.height / 2);
  await page.mouse.down();
  await page.mouse.move(band.x + band.width / 2, band.y + 20, { steps: 4 });
  await page.mouse.up();
  await expect(page.locator(".band.current")).toHaveText("Funnel");

  const before = await step(page);
  await page.keyboard.press("ArrowRight");
  await expect(timeline(page)).toHaveValue(String(before + 1));
  await page.keyboard.press("BracketRight");
  await expect(page.locator(".band.current")).toHaveText("Check");
  await page.keyboard.press("Home");
  await button(page, "Play").click();
  await expect.poll(() => step(page)).toBeGreaterThan(2);
});

test("wasm records the very bytes that the command does", async ({ page }) => {
  for (const [lesson, query, ...flags] of [
    ["navmesh", "seed=7", "--seed", "7"],
    ["navmesh", "seed=3&fault=mirrored", "--seed", "3", "--fault", "mirrored"],
    ["navmesh", "seed=4&builder=exact&radius=1.5", "--seed", "4", "--set", "builder=exact", "--set", "radius=1.5"],
    ["optimal", "seed=5", "--seed", "5"],
  ]) {
    const native = navtrace("trace", lesson, ...flags);
    await page.goto(`/#/${lesson}?${query}&step=1`);
    await expect(timeline(page)).toHaveAttribute("max", String(native.split("\n").length - 2));
    expect((await download(page)) === native, `${lesson}?${query}`).toBe(true);
  }
});

test("new rooms, dragged ends and faults are all in the link", async ({ page }) => {
  await page.goto("/#/navmesh?seed=2&step=99999");
  await button(page, "New room").click();
  await button(page, "New problem").click();
  await expect(page).toHaveURL(/seed=3&problem=1/);

  const { header } = trace("navmesh", "--seed", "3", "--problem", "1");
  const [from, to] = [await pixelOf(page, header.goal), await pixelOf(page, [3, 45])];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  await expect(page).toHaveURL(/to=[23](\.\d+)?,4[45]/);

  await openTab(page, "Tune");
  await page.getByLabel("Mirrored map").check();
  await expect(page.locator(".band").last()).toHaveText("Retry");
  await expect(page).toHaveURL(/fault=mirrored/);
  const told = await sentence(page).textContent();
  await page.reload();
  await expect(sentence(page)).toHaveText(told);
  await expect(page.locator(".band").last()).toHaveText("Retry");
});

test("a link's anchor outlives a change in the number of events", async ({ page }) => {
  await page.goto("/#/navmesh?seed=2&detail=full&step=50&at=astar.expand:3@50");
  await openTab(page, "Code");
  await expect(page.locator(".line.current")).toContainText("pop_least_f");
  expect(await step(page)).toBeGreaterThan(10_000);
});

test("a broken link gives a message and a working page", async ({ page }) => {
  await page.goto("/#/navmesh?seed=two&step=3");
  await expect(page.getByRole("alert")).toContainText("seed in the link cannot be two");
  await expect(page.getByRole("alert").locator("code")).toHaveText(["seed", "two"]);
  await expect(timeline(page)).toHaveValue("3");
});

test("the backing store follows the size and the pixel ratio", async ({ page }) => {
  await page.goto("/#/navmesh?step=0");
  const isCrisp = () =>
    page.locator("#stage").evaluate((canvas) =>
      canvas.width === Math.round(canvas.clientWidth * devicePixelRatio) &&
      canvas.height === Math.round(canvas.clientHeight * devicePixelRatio));
  await expect.poll(isCrisp).toBe(true);
  await page.setViewportSize({ width: 700, height: 500 });
  await expect.poll(isCrisp).toBe(true);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("it speaks Korean until asked not to", async ({ page }) => {
    await page.goto("/#/navmesh?at=delaunay.insert:4");
    await expect(sentence(page)).toContainText("점 3을");
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await button(page, "English").click();
    await expect(sentence(page)).toContainText("Insert point 3");
  });
});
