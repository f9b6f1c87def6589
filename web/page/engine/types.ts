// The engine's types, for the side of the page that does not hold the engine.

export * from "../../package/src/jobs/types.ts";
