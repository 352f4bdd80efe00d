// What wasm-bindgen makes of `ui/src/lib.rs`.
export default function init(): Promise<unknown>;
export function start(): Promise<void>;
