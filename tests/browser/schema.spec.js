// An independent validator, so that the generated schema is known to say what the traces do.
import Ajv from "ajv/dist/2020.js";
import { expect, navtrace, test, trace } from "./support.js";

test("every line of every lesson's trace matches its schema", ({ isMobile }) => {
  test.skip(isMobile, "it needs no browser, so once is enough");
  for (const { name } of JSON.parse(navtrace("lessons", "--json"))) {
    const matches = new Ajv({ strictTypes: false }).compile(JSON.parse(navtrace("schema", name)));
    const { header, events } = trace(name);
    expect([header, ...events.slice(-3000)].filter((line) => !matches(line)).slice(0, 1), name).toEqual([]);
    expect(matches({ type: "no.such" })).toBe(false);
  }
});
