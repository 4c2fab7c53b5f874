import { OrchestraError } from "@orchestra/core";

export async function loadTemporal(): Promise<typeof import("@orchestra/temporal")> {
  try {
    return await import("@orchestra/temporal");
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
    const message =
      "Running on Temporal needs @orchestra/temporal, which is not installed. " +
      "In a checkout, run: npm run setup:all. For a global install, run there: " +
      "npm run pack && npm install -g ./tarballs/orchestra-temporal-*.tgz";
    throw new OrchestraError("invalid_configuration", message, { cause });
  }
}
