// The way back into Rust.

/**
 * Calls back in a microtask, so that Rust is never re-entered, and outside any promise, so that
 * a trap reaches the window's error handler.
 * @template {unknown[]} Values
 * @param {(...values: Values) => void} callback
 * @param {Values} values
 */
export function callBack(callback, ...values) {
  queueMicrotask(() => callback(...values));
}

/**
 * Calls `done` exactly once: with the result of `work`, or with undefined if it fails.
 * @template Result
 * @param {() => Promise<Result | undefined>} work
 * @param {(result: Result | undefined) => void} done
 */
export function settle(work, done) {
  attempt(work).then((result) => callBack(done, result));
}

/**
 * Starts `work` at once, keeping the user's gesture. Failure gives undefined: browsers refuse
 * or lack these features routinely.
 * @template Result
 * @param {() => Promise<Result> | undefined} work
 */
export async function attempt(work) {
  try {
    return await work();
  } catch {
    return undefined;
  }
}
