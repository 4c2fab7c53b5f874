import { extname } from "node:path";

export type Language = "python" | "javascript" | "ruby" | "shell";

/** What a program's text shows of the files that it may load. It is not run to find out. */
export interface References {
  /** Paths without their extension, from the program's folder or another on its search path. */
  readonly modules: readonly string[];
  /** Whatever may be a path. A `*` stands for a part that is computed. */
  readonly paths: readonly string[];
  /** Texts that may be a file's whole path, unlike one that is only printed or compared. */
  readonly wholePaths: readonly string[];
  /** Whatever may be the name of a folder that is read as a whole. */
  readonly folders: readonly string[];
  /** Paths that it writes to. */
  readonly outputs: readonly string[];
  /** Folders that a shell changes to, or puts on a search path. */
  readonly bases: readonly string[];
  /** It imports a module whose name is computed. */
  readonly importsAny: boolean;
  /** It lists its own folder, or opens a file there whose whole name is computed. */
  readonly readsAny: boolean;
}

const EXTENSIONS: Readonly<Record<Language, RegExp>> = {
  python: /^\.py(thon)?$/i,
  javascript: /^\.([cm]?[jt]s|javascript)$/i,
  ruby: /^\.(rb|ruby)$/i,
  shell: /^\.(ba|z)?sh$/i,
};

export function languageOf(path: string): Language | undefined {
  return (Object.keys(EXTENSIONS) as Language[]).find((language) => EXTENSIONS[language].test(extname(path)));
}

export function languageOfShebang(text: string): Language {
  const [, program] = /^#!.*\b(python|node|ruby)/.exec(text) ?? [];
  return program === "node" ? "javascript" : ((program as Language | undefined) ?? "shell");
}

const QUOTED = String.raw`"((?:[^"\\\n]|\\.){0,2000})"|'((?:[^'\\\n]|\\.){0,2000})'`;
/** Each matches a comment, which captures nothing, or a quoted text. */
const LITERALS: Readonly<Record<Language, RegExp>> = {
  python: new RegExp(`#.*|^[ \\t]*(?:"""[^]*?"""|'''[^]*?''')|${QUOTED}`, "gm"),
  javascript: new RegExp(`//.*|/\\*[^]*?\\*/|${QUOTED}|\`([^\`]{0,2000})\``, "g"),
  ruby: new RegExp(`#.*|${QUOTED}|\`([^\`]{0,2000})\``, "g"),
  shell: new RegExp(`(?<!\\S)#.*|${QUOTED}`, "gm"),
};

const PYTHON_IMPORT = /(?:^|[;:"'])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(\([^)]*|[\w., \t]*)/gm;
const PYTHON_MODULE = /(?:(?:import_module|__import__)\(\s*["']|\s-m[ \t]+)([\w.]+)/g;
const REQUIRED = /\b(?:from|import|require|require_relative)[ \t(]*["']([^"'\n]+)/g;
const COMPUTED_IMPORT =
  /(?<![\w$])(?:import_module|__import__|import|require|require_relative)\(\s*(?!["'][^"']*["']\s*[,)])/;
const OWN_FOLDER = /__file__|__dirname|__dir__|import\.meta|BASH_SOURCE|\$\{?0/;
const LISTING = /\b(?:listdir|scandir|iterdir|walk|readdir|readdirSync)\(|\bDir\.(?:children|entries|each_child)/;
const OPENING = /\b(?:open|read_text|read_bytes|readFile|readFileSync|File\.read)\((?!0|sys\.stdin|"\/dev)/;

const COMPUTED = /[$#]?\{[^{}]*\}|\$\w+|%[sd]/g;
const WORD = /[^\s"'`=,;:|&<>()[\]]+/g;
const FILE_NAME = /\.[A-Za-z]\w{0,9}$/;
const REDIRECTED = /(?:>|\btee(?:[ \t]+-a)?[ \t])[ \t]*["']?([^\s"';|&<>()]+)/g;
const BASE = /(?:\bcd[ \t]+|PATH=)["']?([^\s"';|&]+)/g;
/** What stands after, and before, the name of a file that is opened for writing. */
const WRITING_AFTER = /^\)*(?:,\s*(?:mode=)?["'][wax][bt]?["']|\.(?:write_text|write_bytes|open\(["'][wax]))/;
const WRITING_BEFORE = /(?:(?:write|append)File(?:Sync)?|createWriteStream|File\.write)\((?:[\w. ]+\([^()]*)?$/;
/** A key of a map, or a part of a path that goes on. */
const NO_FOLDER_AFTER = /^\s*(?:[:\]]|[/,+]\s*f?["'`])/;
const NO_FOLDER_BEFORE = /(?:\.get\(|==\s*)$/;
/** What stands before a path that is opened, joined or given a name. */
const PATH_BEFORE = /(?:\b(?:open|Path|\w*[rR]ead\w*|load\w*|connect)\(|\b(?:join|resolve)\([^"']*|[^=!<>]=|\/)\s*$/;
const SHELL_MESSAGE = /\b(?:echo|printf)\b[^\n;|&<>$`]*/g;

const capturesOf = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, captured]) => captured as string);

const wordsIn = (text: string): string[] => text.replaceAll(COMPUTED, "*").match(WORD) ?? [];

/** `..a.b` is `../a/b`. */
const pathOfModule = (dotted: string): string =>
  dotted.replace(/^(\.*)(.*)/, (_, dots: string, rest: string) => {
    return (dots && `./${"../".repeat(dots.length - 1)}`) + rest.replaceAll(".", "/");
  });

function pythonModulesIn(text: string): string[] {
  const imported = [...text.matchAll(PYTHON_IMPORT)].flatMap(([, from, list = ""]) => {
    const names = list.split(",").flatMap((item) => item.match(/[\w.]+/) ?? []);
    // What is imported from a package may be a module too.
    return from ? [from, ...names.map((name) => (from.endsWith(".") ? from + name : `${from}.${name}`))] : names;
  });
  return [...imported, ...capturesOf(text, PYTHON_MODULE)].map(pathOfModule);
}

export function referencesIn(text: string, language: Language): References {
  const literals: { literal: string; before: string; after: string }[] = [];
  const code = text.replace(LITERALS[language], (whole: string, ...rest: unknown[]) => {
    const at = rest.at(-2) as number;
    const literal = rest.slice(0, -2).find((captured) => captured !== undefined) as string | undefined;
    if (literal === undefined) return "";
    const end = at + whole.length;
    literals.push({ literal, before: text.slice(Math.max(0, at - 80), at), after: text.slice(end, end + 30) });
    return whole;
  });
  const isShell = language === "shell";
  const bases = isShell ? capturesOf(code, BASE).flatMap((list) => list.split(":")) : [];
  const written = literals.filter(({ before, after }) => WRITING_AFTER.test(after) || WRITING_BEFORE.test(before));
  const texts = literals.map(({ literal }) => literal);
  const paths = [
    ...texts.map((literal) => literal.replaceAll(COMPUTED, "*")),
    ...(isShell ? [code] : texts).flatMap(wordsIn),
  ];
  const folders = literals.flatMap(({ literal, before, after }) =>
    NO_FOLDER_AFTER.test(after) || NO_FOLDER_BEFORE.test(before) ? [] : literal,
  );
  const values = literals.filter(({ before }) => PATH_BEFORE.test(before));
  const opensAny = OPENING.test(code) && !paths.some((path) => FILE_NAME.test(path));
  return {
    modules: [
      ...(language === "python" || isShell ? pythonModulesIn(code) : []),
      ...(language === "python" ? [] : capturesOf(code, REQUIRED)),
    ],
    paths: [...new Set(paths)],
    wholePaths: isShell ? wordsIn(code.replaceAll(SHELL_MESSAGE, "")) : values.map(({ literal }) => literal),
    folders: isShell ? paths.filter((path) => !bases.includes(path)) : folders,
    outputs: [...written.map(({ literal }) => literal), ...(isShell ? capturesOf(code, REDIRECTED) : [])].map((path) =>
      path.replaceAll(COMPUTED, "*"),
    ),
    bases,
    importsAny: !isShell && COMPUTED_IMPORT.test(code),
    readsAny:
      OWN_FOLDER.test(code) && ((LISTING.test(code) && !paths.some((path) => /^\*?\.\w+$/.test(path))) || opensAny),
  };
}
