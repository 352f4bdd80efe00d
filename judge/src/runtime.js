// What an instrumented answer runs on, in a browser's worker and in QuickJS alike.
//
// It keeps an honest program within its steps, and records it. It is no defence: that is the
// sandbox round it. Verdicts are reached outside, from the text that it returns.

/** @typedef {Record<string, () => unknown>} Readers */
/** @typedef {{line: number, hasTurned: boolean, test?: boolean}} Statement */
/** @typedef {{name: string, readers: Readers, known: Map<string, string>, pending?: Statement}} Frame */
/** @typedef {{name: string, arguments: unknown[], fuel: number, isWatched: boolean}} Order */

/* exported load */
/**
 * @param {(...hooks: unknown[]) => unknown} program runs the answer's file, and gives its function
 * @returns {(order: string) => string} tries one case
 */
function load(program) {
  /** Past any of these, the program runs on unrecorded. */
  const MOST = { events: 30_000, letters: 4 << 20, looks: 8e6 };
  /** The fuel cannot see the time that one step takes, such as a copy of a growing array. */
  const PATIENCE_MS = { case: 2_000, step: 1e-4, watching: 4_000, all: 20_000 };
  const { stringify, parse } = JSON;
  const { now } = Date;
  let [spent, looks, room] = [0, 0, 0];

  /** A value as JSON can hold it. The key `$` names what JSON has no word for.
   * @param {any} value @param {number} depth @returns {unknown} */
  function plain(value, depth) {
    looks++;
    room--;
    if (typeof value === "number") return isFinite(value) ? value : String(value).replace("Infinity", "inf");
    if (typeof value === "string") return whole(value, 200);
    if (typeof value === "boolean" || value === null) return value;
    if (typeof value !== "object") return { $: typeof value === "function" ? "ƒ" : String(value) };
    if (depth === 0 || room <= 0) return { $: "…" };
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    const name = String(value.constructor?.name ?? "Object");
    if (isList || value instanceof Set || value instanceof Map) {
      const items = [];
      for (const item of /** @type {Iterable<unknown>} */ (value)) {
        items.push(room > 0 ? plain(item, depth - 1) : { $: "…" });
        if (room <= 0 && room-- < 0) break;
      }
      return isList ? items : { $: name, items };
    }
    /** @type {Record<string, unknown>} */
    const fields = name === "Object" ? {} : { $: name };
    for (const key of Object.keys(value)) if (room > 0) fields[whole(key, 60)] = plain(value[key], depth - 1);
    return fields;
  }

  /** The start of a text, with no half of a character. @param {string} text @param {number} most */
  function whole(text, most) {
    return text.slice(0, most).replace(/\p{Surrogate}/gu, "\ufffd");
  }

  /** @param {unknown} value */
  function shown(value) {
    room = 4000;
    return stringify(plain(value, 4));
  }

  /** An answer with its points bare: they may well have getters, and parents.
   * @param {any} value @param {number} depth @returns {unknown} */
  function answer(value, depth) {
    if (typeof value !== "object" || value === null || depth === 0 || room-- <= 0) return plain(value, 1);
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      return Array.from(Array.prototype.slice.call(value, 0, 20_000), (item) => answer(item, depth - 1));
    }
    const keys = [["x", "y"], ["elbow", "hand"]].find(([first]) => first in value);
    return keys ? Object.fromEntries(keys.map((key) => [key, answer(value[key], depth - 1)])) : plain(value, 2);
  }

  /** The same numbers each time, so that a failure can be run again. */
  function seedRandom() {
    let state = 20260;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  }

  return (text) => {
    /** @type {Order} */
    const order = parse(text);
    const began = now();
    const patience = PATIENCE_MS.case + PATIENCE_MS.step * order.fuel + (order.isWatched ? PATIENCE_MS.watching : 0);
    const deadline = began + Math.min(patience, PATIENCE_MS.all - (order.isWatched ? 0 : spent));
    let [steps, depth, letters, recordedSteps, isWatched] = [0, 0, 0, 0, order.isWatched];
    /** @type {"steps" | "time" | undefined} */
    let limit;
    /** The line that each call is at. */
    const lines = [1];
    /** @type {Frame[]} */
    const frames = [{ name: "", readers: {}, known: new Map() }];
    /** @type {string[]} */
    const events = [];
    looks = 0;

    /** @param {object} fields @param {string} [more] fields that are JSON already */
    function emit(fields, more = "") {
      const line = stringify(fields).slice(0, -1) + more + "}";
      events.push(line);
      letters += line.length;
      recordedSteps = steps;
      isWatched &&= events.length < MOST.events && letters < MOST.letters && looks < MOST.looks;
    }

    /** The locals of a frame that have changed, as JSON's pairs, and those that are gone.
     * @param {Frame} frame @param {Map<unknown, string>} seen */
    function changesIn({ readers, known }, seen) {
      const changed = [];
      const gone = new Set(known.keys());
      for (const name in readers) {
        try {
          const value = readers[name]();
          if (typeof value === "function") continue;
          const json = seen.get(value) ?? shown(value);
          seen.set(value, json);
          gone.delete(name);
          if (known.get(name) !== json) changed.push(`${stringify(name)}:${json}`);
          known.set(name, json);
        } catch {
          // Its declaration has not finished yet.
        }
      }
      for (const name of gone) known.delete(name);
      return { changed: changed.join(), gone: [...gone] };
    }

    /** Runs `look` unrecorded, since it may call the program's own getters.
     * @template T @param {() => T} look @returns {T} */
    function quietly(look) {
      const before = /** @type {const} */ ([isWatched, depth]);
      isWatched = false;
      try {
        return look();
      } finally {
        [isWatched, depth] = before;
      }
    }

    /** What has changed in every frame, as the fields of an event. */
    const changes = () =>
      quietly(() => {
        const seen = new Map();
        const all = frames.map((frame) => changesIn(frame, seen));
        const { changed, gone } = all.pop() ?? { changed: "", gone: [] };
        const outer = all.flatMap((it, depth) => (it.changed ? `"${depth}":{${it.changed}}` : [])).join();
        looks += frames.length;
        return (changed && `,"locals":{${changed}}`) + (outer && `,"outer":{${outer}}`) + (gone.length ? `,"gone":${stringify(gone)}` : "");
      });

    const top = () => frames[frames.length - 1];

    /** Reports the statement that has just run. */
    function finishStatement() {
      const { pending } = top();
      if (pending) emit({ type: "line", line: pending.line, test: pending.test }, changes());
      top().pending = undefined;
    }

    /** Leaves the calls that an exception has flown out of. */
    function unwind() {
      while (frames.length > depth + 1) {
        emit({ type: "program.return", line: lines[frames.length - 1] });
        frames.pop();
      }
      depth = frames.length - 1;
    }

    /** The statements of one line make one step, but each turn of a loop is another.
     * @param {boolean} isTurn @returns {(readers: Readers) => void} */
    const statement = (isTurn) => (readers) => {
      unwind();
      const [frame, line] = [top(), lines[depth]];
      if (frame.pending?.line !== line || (isTurn && frame.pending.hasTurned)) finishStatement();
      frame.pending ??= { line, hasTurned: false };
      frame.pending.hasTurned ||= isTurn;
      frame.readers = readers;
    };

    /** @param {number | null} frame @param {number} line */
    function on(frame, line) {
      depth = frame ?? depth;
      lines[depth] = line;
      if (++steps > order.fuel) limit ??= "steps";
      else if (steps % 64 === 0 && now() > deadline) limit ??= "time";
      // Every later step throws too, so a `catch` cannot go on.
      if (limit) throw new RangeError(limit);
      return isWatched;
    }

    /** @param {number} line @param {string} name */
    function enter(line, name) {
      if (isWatched) {
        unwind();
        // What the caller did before the call is not the callee's doing.
        const early = changes();
        if (early) emit({ type: "line", line: lines[depth] }, early);
        frames.push({ name, readers: {}, known: new Map() });
      }
      lines[++depth] = line;
      return depth;
    }

    /** @param {Readers} readers */
    function call(readers) {
      top().readers = readers;
      emit({ type: "program.call", line: lines[depth], function: whole(top().name, 60), from: lines[depth - 1] }, changes());
    }

    /** @param {unknown} outcome */
    function test(outcome) {
      const pending = isWatched && top().pending;
      if (pending) pending.test = Boolean(outcome);
      return outcome;
    }

    /** @param {number} frame @param {unknown[]} values what it returns, unless it just ends */
    function leave(frame, ...values) {
      if (isWatched && frame < frames.length) {
        depth = frame;
        unwind();
        if (values.length === 0) finishStatement();
        const value = values.length ? `,"value":${quietly(() => shown(values[0]))}` : "";
        emit({ type: "program.return", line: lines[frame] }, value + changes());
        frames.pop();
      }
      depth = frame - 1;
      return values[0];
    }

    /** @param {unknown[]} values */
    function log(...values) {
      if (!isWatched) return;
      const words = quietly(() => values.map((value) => (typeof value === "string" ? value : shown(value))));
      emit({ type: "program.log", line: lines[depth], text: whole(words.join(" "), 500) });
    }

    /** @param {unknown} value */
    const number = (value) => plain(Number(value), 1);
    /** @param {any} point */
    const xy = (point) => [number(point?.x ?? point?.[0]), number(point?.y ?? point?.[1])];
    /** @param {unknown} value */
    const words = (value) => (value === undefined ? undefined : whole(String(value), 200));
    /** @param {string} shape @param {(...given: any[]) => object} fields @returns {(...given: unknown[]) => void} */
    const mark = (shape, fields) => (...given) => {
      if (isWatched) emit({ type: `draw.${shape}`, ...quietly(() => fields(...given)), color: words(given[fields.length]) });
    };
    const draw = {
      point: mark("point", (at) => ({ at: xy(at) })),
      line: mark("line", (from, to) => ({ from: xy(from), to: xy(to) })),
      polygon: mark("polygon", (points) => ({ points: Array.from(points ?? [], xy) })),
      circle: mark("circle", (at, radius) => ({ at: xy(at), radius: number(radius) })),
      text: mark("text", (at, text) => ({ at: xy(at), text: words(text) ?? "" })),
      clear: () => void (isWatched && emit({ type: "draw.clear" })),
    };
    const console = new Proxy({}, { get: (_, name) => (name === "assert" ? () => {} : log) });

    /** @type {object} */
    let result;
    try {
      seedRandom();
      const module = { exports: {} };
      const solve = program(0, on, statement(false), statement(true), enter, call, test, leave, console, draw, module, module.exports);
      if (isWatched) finishStatement();
      const value = typeof solve === "function" && solve(...order.arguments);
      if (limit) throw new RangeError(limit);
      room = 200_000;
      result = typeof solve === "function" ? { Ok: quietly(() => answer(value, 3)) } : { Err: { kind: "missing", message: order.name } };
    } catch (error) {
      const message = error instanceof Error ? `${error.name}: ${error.message}` : typeof error === "string" ? error : shown(error);
      result = { Err: { kind: limit ?? "threw", line: lines[depth], message: limit ? "" : whole(message, 300) } };
      const last = isWatched && !limit && changes();
      if (last) emit({ type: "line", line: lines[depth] }, last);
    }
    if (order.isWatched && !isWatched && steps > recordedSteps) emit({ type: "trace.gap", skipped: steps - recordedSteps });
    if (!order.isWatched) spent += now() - began;
    return stringify({ result, steps, events });
  };
}
