// @ts-check
// Bakes the level of the lessons `detour` and `audit` with the real Recast, and saves it as
// RecastDemo would: node tests/recast/courtyard.mjs engine/assets/courtyard.navmesh
import { writeFileSync } from "node:fs";
import * as rc from "recast-navigation";

const [GROUND, MUD, ROAD, JUMP] = [0, 1, 2, 3];
const [COLUMNS, ROWS, TILE] = [3, 2, 12];
const [CELL, CELL_HEIGHT, BORDER] = [0.25, 0.125, 5];
// In cells.
const [HEIGHT, CLIMB, RADIUS] = [14, 4, 1];

/** @type {number[]} */ const positions = [];
/** @type {number[]} */ const areas = [];

/**
 * A level rectangle, or one that rises along x. Recast's area 0 is unwalkable, so ours are one more.
 * @type {(box: number[], area: number | null, west?: number, east?: number) => void}
 */
const slab = ([x0, z0, x1, z1], area, west = 0, east = west) => {
  const corners = [[x0, west, z0], [x0, west, z1], [x1, east, z1], [x1, east, z0]];
  positions.push(...[0, 1, 2, 0, 2, 3].flatMap((corner) => corners[corner]));
  areas.push(...Array(2).fill(area === null ? 0 : area + 1));
};
/** A top that is too low to walk under. @type {(...box: number[]) => void} */
const wall = (...box) => slab(box, null, 1);

slab([0, 0, 36, 24], GROUND);
slab([14, 13, 22, 19], MUD);
slab([2, 21, 34, 23], ROAD);
// A balcony with its ramp, and a ledge that can only be left.
slab([26, 0, 36, 7], GROUND, 3);
slab([18, 0, 26, 3], GROUND, 0, 3);
wall(22.5, 0, 26, 3);
slab([0, 0, 5, 4], GROUND, 1.5);
// A store room whose door is too narrow.
wall(30, 15, 36, 15.5);
wall(30, 15, 30.5, 17.25);
wall(30, 17.75, 30.5, 20);
wall(30, 19.5, 36, 20);
// Pillars and low walls.
wall(5, 14, 8, 19);
wall(9, 4, 11, 8);
wall(15, 7, 21, 9);
wall(25, 11, 27, 17);

/** @type {(x: number, y: number, z: number) => rc.Vector3} */
const at = (x, y, z) => ({ x, y, z });
const drops = [[at(33, 3, 6.25), at(33, 0, 9)], [at(4.25, 1.5, 2), at(7, 0, 2)]].map(
  ([startPosition, endPosition]) => ({ startPosition, endPosition, radius: 0.5, bidirectional: false, area: JUMP, flags: 1 }),
);

await rc.init();
const context = new rc.RecastBuildContext();
const [vertices, triangles, triangleAreas] = [new rc.VerticesArray(), new rc.TrianglesArray(), new rc.TriangleAreasArray()];
vertices.copy(positions);
triangles.copy([...Array(3 * areas.length).keys()]);
triangleAreas.copy(areas);

/** @type {(column: number, row: number) => rc.UnsignedCharArray} */
const bakeTile = (column, row) => {
  const [cells, margin] = [TILE / CELL + 2 * BORDER, BORDER * CELL];
  const [field, compact] = [rc.allocHeightfield(), rc.allocCompactHeightfield()];
  const [contours, polygons, detail] = [rc.allocContourSet(), rc.allocPolyMesh(), rc.allocPolyMeshDetail()];
  /** @type {rc.Vector3Tuple[]} */
  const [low, high] = [
    [column * TILE - margin, -CELL_HEIGHT, row * TILE - margin],
    [(column + 1) * TILE + margin, 5, (row + 1) * TILE + margin],
  ];
  rc.createHeightfield(context, field, cells, cells, low, high, CELL, CELL_HEIGHT);
  rc.rasterizeTriangles(context, vertices, positions.length / 3, triangles, triangleAreas, areas.length, field, CLIMB);
  rc.filterLedgeSpans(context, HEIGHT, CLIMB, field);
  rc.filterWalkableLowHeightSpans(context, HEIGHT, field);
  rc.buildCompactHeightfield(context, HEIGHT, CLIMB, field, compact);
  rc.erodeWalkableArea(context, RADIUS, compact);
  rc.buildDistanceField(context, compact);
  rc.buildRegions(context, compact, BORDER, 32, 400);
  rc.buildContours(context, compact, 1.3, 48, contours, rc.Recast.RC_CONTOUR_TESS_WALL_EDGES);
  rc.buildPolyMesh(context, contours, 6, polygons);
  rc.buildPolyMeshDetail(context, polygons, compact, 6 * CELL, 2 * CELL_HEIGHT, detail);
  for (let polygon = 0; polygon < polygons.npolys(); polygon++) {
    polygons.setAreas(polygon, polygons.areas(polygon) - 1);
    polygons.setFlags(polygon, 1);
  }

  const tile = new rc.NavMeshCreateParams();
  tile.setPolyMeshCreateParams(polygons);
  tile.setPolyMeshDetailCreateParams(detail);
  tile.setOffMeshConnections(drops);
  tile.setWalkableHeight(HEIGHT * CELL_HEIGHT);
  tile.setWalkableRadius(RADIUS * CELL);
  tile.setWalkableClimb(CLIMB * CELL_HEIGHT);
  tile.setCellSize(CELL);
  tile.setCellHeight(CELL_HEIGHT);
  tile.setBuildBvTree(true);
  tile.setTileX(column);
  tile.setTileY(row);
  const baked = rc.createNavMeshData(tile);
  if (!baked.success) throw new Error(`the tile at ${column}, ${row} could not be baked`);
  return baked.navMeshData;
};

const navMesh = new rc.NavMesh();
navMesh.initTiled(rc.NavMeshParams.create({ orig: at(0, 0, 0), tileWidth: TILE, tileHeight: TILE, maxTiles: 8, maxPolys: 64 }));
for (let row = 0; row < ROWS; row++) {
  for (let column = 0; column < COLUMNS; column++) navMesh.addTile(bakeTile(column, row), 0, 0);
}
writeFileSync(process.argv[2], rc.exportNavMesh(navMesh));
