// What wasm-bindgen makes of judge/instrument/src/lib.rs.
export default function init(): Promise<unknown>;
export function instrument(source: string): string;
