// @ts-check
// Bakes the job in a JSON file with `recast-navigation`, and prints what came of it.
import { readFileSync } from "node:fs";
import { NavMeshQuery, getNavMeshPositionsAndIndices, init } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";

/** @typedef {[number, number, number]} Place */
/** @typedef {"cellSize" | "cellHeight" | "slope" | "height" | "climb" | "radius" | "longestEdge" | "simplificationError" | "leastRegionArea" | "mergeArea"} Setting */

/**
 * @type {{
 *   positions: number[],
 *   indices: number[],
 *   settings: Record<Setting, number>,
 *   queries: [Place, Place][],
 * }}
 */
const job = JSON.parse(readFileSync(process.argv[2] ?? 0, "utf8"));

const { cellSize, cellHeight, ...world } = job.settings;
/**
 * Divides in single precision, as Recast's demo does.
 * @type {(length: number, cell: number) => number}
 */
const cells = (length, cell) => Math.fround(Math.fround(length) / Math.fround(cell));
const config = {
  cs: cellSize,
  ch: cellHeight,
  walkableSlopeAngle: world.slope,
  walkableHeight: Math.ceil(cells(world.height, cellHeight)),
  walkableClimb: Math.floor(cells(world.climb, cellHeight)),
  walkableRadius: Math.ceil(cells(world.radius, cellSize)),
  maxEdgeLen: Math.trunc(cells(world.longestEdge, cellSize)),
  maxSimplificationError: world.simplificationError / cellSize,
  minRegionArea: Math.round(Math.sqrt(world.leastRegionArea) / cellSize),
  mergeRegionArea: Math.round(Math.sqrt(world.mergeArea) / cellSize),
};

await init();
const baked = generateSoloNavMesh(job.positions, job.indices, config, true);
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
