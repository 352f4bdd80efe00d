// Runs an answer as TypeScript's own compiler makes it, and as we instrument it, on the same cases.
// It prints how many calls it compared, and fails at the first that differs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import ts from "typescript";

const { source, name, script, orders } = JSON.parse(readFileSync(0, "utf8"));
const options = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS };
const { outputText } = ts.transpileModule(source, { compilerOptions: options });
const plain = runInNewContext(`${outputText}\n;exports.${name} ?? ${name}`, { exports: {}, console: { log() {} } });
const instrumented = runInNewContext(script);

const bare = (_, value) => {
  if (typeof value === "number" && !isFinite(value)) return String(value).replace("Infinity", "inf");
  return value?.x === undefined ? value : { x: value.x, y: value.y };
};
for (const order of orders) {
  const { result } = JSON.parse(instrumented(order));
  let expected;
  try {
    expected = { Ok: JSON.parse(JSON.stringify(plain(...JSON.parse(order).arguments), bare)) };
  } catch (error) {
    expected = { Err: { ...result.Err, message: `${error.name}: ${error.message}` } };
  }
  assert.deepEqual(result, expected, order);
}
console.log(orders.length);
