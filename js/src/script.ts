/** Both entries in one file: the global `naipesFast` of a plain <script>, and what `require` gets. */

export { load, NaipesError } from "./index.js";
export * as worker from "./worker.js";
