// The user changes the address while the page is busy with it too.
import { button, expect, step, test } from "./support.js";

const expectLesson = (page, name) => expect(page).toHaveURL(new RegExp(`#/${name}\\?.*seed=`));

for (const [doing, name] of [["rewrites its address", "Step back"], ["adds to the history", "Next stop"]]) {
  test(`a new address wins, though the page ${doing} before it hears of it`, async ({ page }) => {
    await page.goto("/#/?tour=funnel&stop=2");
    await button(page, "Step forward").click();
    await expect(page).toHaveURL(new RegExp(`step=${await step(page)}\\b`));
    // The browser tells of a new address in a later task.
    await button(page, name).evaluate((button) => {
      location.hash = "#/grid";
      button.click();
    });
    await expectLesson(page, "grid");
    await page.goBack();
    await expectLesson(page, "funnel");
  });
}

/** Keeps back a part of the page. It gives the request for it, and a way to let that through. */
async function withhold(page, part) {
  const pattern = `**/split_${part}.wasm`;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return { requested: page.waitForRequest(pattern), release };
}

test("the address can change while the first lesson is on its way", async ({ page, baseURL }) => {
  const { requested, release } = await withhold(page, "skeleton");
  await page.evaluate((url) => location.assign(url), `${baseURL}#/skeleton`);
  await requested;
  await page.evaluate(() => (location.hash = "#/grid"));
  release();
  await expectLesson(page, "grid");
});

test("a lesson that comes late does not take the place of a later address", async ({ page }) => {
  await page.goto("/#/funnel");
  const { requested, release } = await withhold(page, "skeleton");
  await page.goto("/#/skeleton");
  await requested;
  await page.goto("/#/optimal");
  await expectLesson(page, "optimal");
  const arrived = page.waitForEvent("requestfinished", (request) => request.url().includes("skeleton"));
  release();
  await arrived;
  await button(page, "Step forward").click();
  await expect(page).toHaveURL(/#\/optimal\?.*step=/);
});
