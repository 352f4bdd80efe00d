import AxeBuilder from "@axe-core/playwright";
import { button, expect, fromMenu, isPhone, navtrace, openTab, test } from "./support.js";

async function audit(page, what) {
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  expect(serious.map(({ id, nodes }) => `${what}: ${id} ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), what).toBe(true);
  expect(await page.locator("body").innerText(), what).not.toContain("`");
}

for (const theme of ["dark", "light"]) {
  test.describe(`axe finds no serious fault in the ${theme} theme`, () => {
    test.beforeEach(async ({ page }) => {
      await page.goto("/#/navmesh?at=astar.expand:9&fault=mirrored");
      await button(page, "Learn").waitFor();
      if (theme === "light") await fromMenu(page, isPhone() ? "Light" : "Projector");
      await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    });

    test("under any tab, or in a dialog", async ({ page }) => {
      for (const tab of ["Tune", "Code", "Data", "Events", "Lab", "Learn"]) {
        await openTab(page, tab);
        await audit(page, tab);
      }
      for (const name of ["Make a tour", "Add this moment", "Share the tour", "Close", "Learn", "Worksheet"]) {
        await button(page, name).click();
        if (name !== "Close" && name !== "Learn") await audit(page, name);
      }
    });

    test("in any lesson, or on any card", async ({ page }) => {
      for (const { name } of JSON.parse(navtrace("lessons", "--json"))) {
        await page.goto(`/#/${name}?step=60${name === "crowd" ? "&seconds=5" : ""}`);
        await expect(page).toHaveURL(new RegExp(`${name}\\?seed=2.*at=`));
        await openTab(page, ["crowd", "server", "skeleton"].includes(name) ? "Plots" : "Tune");
        await audit(page, name);
      }
      await page.goto("/#/grid");
      await audit(page, "the welcome");
      await button(page, "Lesson: Grid search").click();
      await audit(page, "the gallery");
      await page.keyboard.press("Escape");
      for (const [stop, card] of [[2, ".quiz"], [3, ".mystery"], [4, ".editor"]]) {
        await page.goto(`/#/?tour=homework&stop=${stop}`);
        await page.locator(card).waitFor();
        await audit(page, card);
      }
    });
  });
}
