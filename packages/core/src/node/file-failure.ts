import { messageOf } from "../errors/error.ts";

const DENIALS: Readonly<Record<string, string>> = {
  EACCES: "this user has no permission",
  EPERM: "this user has no permission",
  EROFS: "the file system is read-only",
};

export const isDenied = (error: unknown): boolean => Object.hasOwn(DENIALS, Object(error).code);

/** Why the file system failed, in plain words where it denied access. */
export const reasonOf = (error: unknown): string => DENIALS[Object(error).code] ?? messageOf(error);
