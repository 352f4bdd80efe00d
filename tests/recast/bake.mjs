// @ts-check
// Bakes the job in a JSON file with `recast-navigation`, and prints what came of it.
import { readFileSync } from "node:fs";
import { NavMeshQuery, getNavMeshPositionsAndIndices, init } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";

/** @typedef {[number, number, number]} Place */

/**
 * @type {{
 *   positions: number[],
 *   indices: number[],
 *   config: Partial<import("recast-navigation/generators").SoloNavMeshGeneratorConfig>,
 *   queries: [Place, Place][],
 * }}
 */
const job = JSON.parse(readFileSync(process.argv[2] ?? 0, "utf8"));

await init();
const baked = generateSoloNavMesh(job.positions, job.indices, job.config, true);
if (!baked.success) throw new Error(baked.error);

const [positions, indices] = getNavMeshPositionsAndIndices(baked.navMesh);
/** @type {(corner: number, axis: number) => number} */
const along = (corner, axis) => positions[3 * (indices[corner] ?? NaN) + axis] ?? NaN;
let area = 0;
for (let first = 0; first < indices.length; first += 3) {
  /** @type {(corner: number, axis: number) => number} */
  const side = (corner, axis) => along(first + corner, axis) - along(first, axis);
  area += Math.abs(side(1, 0) * side(2, 2) - side(1, 2) * side(2, 0)) / 2;
}

const query = new NavMeshQuery(baked.navMesh, { maxNodes: 65535 });
const halfExtents = { x: 0.3, y: 1, z: 0.3 };
const reachable = job.queries.map((ends) => {
  const [from, to] = ends.map(([x, y, z]) => query.findNearestPoly({ x, y, z }, { halfExtents }));
  if (!from?.nearestRef || !to?.nearestRef) return false;
  // Detour answers an unreachable goal with the path that comes nearest to it.
  const { polys } = query.findPath(from.nearestRef, to.nearestRef, from.nearestPoint, to.nearestPoint, {
    maxPathPolys: 8192,
  });
  return polys.get(polys.size - 1) === to.nearestRef;
});

console.log(JSON.stringify({ area, polygons: baked.intermediates.polyMesh?.npolys(), reachable }));
