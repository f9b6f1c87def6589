// The WebAssembly engine, built from web/native. The bundler is told where it is.
declare module "gridwalk-engine" {
  /** Adds the engine's functions to `module` before it returns. */
  export default function start(module: object): Promise<unknown>;
}
