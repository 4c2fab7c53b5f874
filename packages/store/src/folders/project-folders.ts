/** All that the store knows of a project. A `Project` is one. */
export interface ProjectFolders {
  /** Where relative paths start. */
  readonly cwd: string;
  /** The project's own configuration folder, such as `.orchestra/`. Its runs are in `artifacts/` there. */
  readonly local: { readonly folder: string };
}

/** A project's stored runs, which can be looked up by the name of an ensemble. */
export interface RunStore extends ProjectFolders {
  /** The ensemble that a name means to the project, whether or not it has ever run. */
  resolveEnsemble(reference: string): { readonly subfolder: string; readonly name: string } | undefined;
}
