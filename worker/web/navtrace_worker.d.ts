// What wasm-bindgen makes of `worker/src/lib.rs`.
export default function init(): Promise<unknown>;
export function work(
  job: string,
  files: File[],
  progress: (stage: string, share: number) => void,
): [string, ...Uint8Array<ArrayBuffer>[]];
export function advise(job: string, files: File[], spot: number): string;
export function picture(
  shot: string,
  recordings: Uint8Array[],
  font: Uint8Array,
  progress: (stage: string, share: number) => void,
): Uint8Array;
