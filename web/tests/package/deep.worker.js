import { maze } from "gridwalk";

try {
  postMessage(`${maze(`1\n^${" ".repeat(20_000)}_\n`, { solver: "backtracking" }).steps} steps`);
} catch (error) {
  postMessage(error.message);
}
