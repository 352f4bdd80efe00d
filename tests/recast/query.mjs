// @ts-check
// Answers the job in a JSON file with the real Detour, and prints the answers and the seconds that a
// round of them takes.
import { readFileSync } from "node:fs";
import { NavMeshQuery, QueryFilter, importNavMesh, init } from "recast-navigation";

/**
 * @type {{
 *   file: string,
 *   nodes: number,
 *   costs: number[],
 *   rounds: number,
 *   queries: [number, number, number][][],
 * }}
 */
const job = JSON.parse(readFileSync(process.argv[2] ?? 0, "utf8"));

await init();
const { navMesh } = importNavMesh(new Uint8Array(readFileSync(job.file)));
const query = new NavMeshQuery(navMesh, { maxNodes: job.nodes });
const filter = new QueryFilter();
job.costs.forEach((cost, area) => filter.setAreaCost(area, cost));
const halfExtents = { x: 2, y: 4, z: 2 };
const ROOM = 1024;

/** @type {(ends: [number, number, number][]) => object | null} */
const answer = (ends) => {
  const [from, to] = ends.map(([x, y, z]) => query.findNearestPoly({ x, y, z }, { filter, halfExtents }));
  if (!from.nearestRef || !to.nearestRef) return null;
  const { polys } = query.findPath(from.nearestRef, to.nearestRef, from.nearestPoint, to.nearestPoint, { filter, maxPathPolys: ROOM });
  const straight = query.findStraightPath(from.nearestPoint, to.nearestPoint, polys, { maxStraightPathPoints: ROOM });
  const corridor = Array.from(polys.getHeapView());
  const points = Array.from(straight.straightPath.getHeapView().subarray(0, 3 * straight.straightPathCount));
  for (const array of [polys, straight.straightPath, straight.straightPathFlags, straight.straightPathRefs]) array.destroy();
  return { is_partial: corridor.at(-1) !== to.nearestRef, corridor, points };
};

const answers = job.queries.map(answer);
const rounds = Array.from({ length: job.rounds }, () => {
  const start = performance.now();
  job.queries.forEach(answer);
  return (performance.now() - start) / 1000;
});
console.log(JSON.stringify({ answers, seconds: Math.min(...rounds) }));
