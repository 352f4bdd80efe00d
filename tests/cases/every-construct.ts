"use strict"
import type { Vec } from "./vec"
import { Unused } from "./types"
type Point = { x: number; y: number }
declare const draw: any
enum Way { Up = 2, Down = Up * 3 }
const enum Flag { On = 1 }
namespace Maths { export const twice = (n: number): number => 2 * n; export function half(n: number) { return n / 2 } }
abstract class Base<T> { static made = 0; static { Base.made += 1 } protected constructor(protected readonly seed: T) {} abstract get size(): number }
class Bag extends Base<number> implements Iterable<number> {
  #items: number[] = []
  grow = (n: number) => this.#items.push(n)
  constructor(seed: number, public extra = seed + 1) { super(seed); if (seed < 0) return; this.grow(seed) }
  get size() { return this.#items.length + this.extra }
  *[Symbol.iterator]() { for (const item of this.#items) { if (item) yield item; else return } }
}
function pick(n: number): number
function pick(n: string): string
function pick(n: any) { return(n) }
const curry = (a: number) => (b: number) => ({ sum: a + b })

export default function triangulate(points: Point[], unused?: Unused | Vec) {
  const out: unknown[] = [Way.Down, Flag.On, Maths.half(Maths.twice(points.length)), pick(3), Base.made]
  let a = 1, b = 2
  ;[a, b] = [b, a]
  outer: for (var i = 0; i < 3; i++) for (let j = 0; ; j++) if (j > i) continue outer; else if (i == 2) break outer; else out.push(i * 10 + j)
  block: { if (a) break block; out.push("never") }
  do a++; while (a < 5)
  while (b++ < 3);
  for (;;) break
  for (const key in { p: 1, q: 2 }) out.push(key)
  switch (points.length % 3) { case 0: let kept = a; out.push(kept); case 1: out.push("on"); break; default: out.push(b) }
  const late = [] as (() => number)[]
  for (let k = 0; k < 2; k++) late.push(() => k)
  const risky = () => { try { throw new Error("x") } catch { return 1 } finally { out.push(hoisted()) } }
  function hoisted() { return; }
  function thrower(): never { throw "no" }
  try { [1].forEach(thrower) } catch (error) { out.push(error) }
  const bag = new Bag(points[0]!.x satisfies number)
  const sly = { get twice() { return 2 * a }, method<T>(this: any, it: T) { return this.twice + <any>it } }
  if (a) var v = `${a}${(() => `${b}`)()}`; else v = ""
  out.push(risky(), ...late.map(it => it()), ...bag, bag.size, sly.method(1), curry(1)(2).sum, v, i, /[/}]/.test("}"))
  return out.map(String) // }
}
