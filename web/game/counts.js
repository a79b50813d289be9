/** Sentences about a key's counts. */

import { COLOURS, TEAMS, keyCounts } from "../engine/board.js";
import { listed, plural } from "../lib/text.js";

/** @import { Fault } from "../engine/board.js" */
/** @import { Team } from "../engine/edition.js" */

/** @param {Fault} fault @param {Team | null} start */
export function faultText(fault, start) {
  if (fault.code === "both_start")
    return `Both teams have ${fault.count} agents, but only the starting team has that many.`;
  const when = start && TEAMS.some((team) => team === fault.role) ? ` when ${start} starts` : "";
  return `${fault.count} tiles are ${fault.role}, but a key has at most ${fault.limit}${when}.`;
}

/** "9 and 8 agents, 7 bystanders and 1 assassin". */
export function keyCountsText() {
  const counts = keyCounts(TEAMS[0]);
  const others = COLOURS.filter((colour) => !TEAMS.some((team) => team === colour));
  const agents = `${listed(TEAMS.map((team) => String(counts[team])))} agents`;
  return listed([agents, ...others.map((colour) => plural(counts[colour], colour))]);
}
