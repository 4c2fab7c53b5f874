/** What a project's folder keeps out of git. */
export const GITIGNORE = "artifacts/\n.env\nmodels/*.gguf\n";
