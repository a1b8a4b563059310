/** The global `naipesFast` of a plain <script>. */

export { load, NaipesError } from "./index.js";
export * as worker from "./worker.js";
