// The build writes assets.js, which lists the large files. Each is named by its hash.

export interface Asset {
  url: URL;
  /** In bytes. */
  size: number;
}

export const ASSETS: Record<"simd128" | "relaxed" | "neural" | "classical", Asset>;
