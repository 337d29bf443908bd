const POINTS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];

/**
 * @param {string | undefined} direction
 * @returns {number | null} Radians clockwise from north, or null if it is no compass point.
 */
export function bearing(direction) {
  const index = POINTS.indexOf(direction ?? "");
  return index < 0 ? null : (index * Math.PI) / 4;
}

/**
 * Where an offset on the map lies for someone who looks along a bearing.
 * @param {number} east
 * @param {number} south
 * @param {number} heading
 * @returns {{right: number, ahead: number}}
 */
export function relativeTo(east, south, heading) {
  const sin = Math.sin(heading);
  const cos = Math.cos(heading);
  return { right: east * cos + south * sin, ahead: east * sin - south * cos };
}
