// scripts/web copies this folder out of the checkout, installs the package in it, and sets these variables.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const inSource = (path) => join(process.env.GRIDWALK_SOURCE, path);
export const readSource = (path) => readFileSync(inSource(path), "utf8");

export function run(program, words, input = "") {
  const { error, status, stdout, stderr } = spawnSync(program, words, {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  assert.ifError(error);
  return { status, stdout, stderr };
}

/** `words` are separated by spaces. */
export function command(words, input) {
  return run(join(process.env.GRIDWALK_BUILD, "gridwalk"), words.trim().split(/ +/), input);
}

export function commandJson(words, input) {
  const { status, stdout, stderr } = command(`${words} --format json`, input);
  assert.ok(status < 2, stderr);
  return JSON.parse(stdout);
}

/** A route in the shape of the command's JSON. */
export const asJson = (route) => (route ? { found: true, ...route.toJSON() } : { found: false });

/** A function that gives whole numbers below its argument, the same for each seed. */
export function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return (state >> 8) % sides;
  };
}

export function table(width, height, value) {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => value(x, y)));
}
