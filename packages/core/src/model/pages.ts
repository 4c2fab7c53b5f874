import type { Part } from "./model.ts";

/** Vendors count each page of a PDF as an image, along with its text. */
export const pagesOf = (part: Part): number => (part.type === "pdf" ? part.pages : 1);
