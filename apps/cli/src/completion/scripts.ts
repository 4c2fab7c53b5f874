import type { Shell } from "./shells.ts";

const BASH = `_orchestra() {
  local line=\${COMP_LINE:0:COMP_POINT} piece kind word about kept
  local -a words=()
  # Bash breaks words at = and :, so pieces with no space between them are joined again.
  for piece in "\${COMP_WORDS[@]:0:COMP_CWORD+1}"; do
    [[ $line == [[:space:]]* || \${#words[@]} == 0 ]] && words+=("")
    line=\${line#"\${line%%[![:space:]]*}"}
    words[\${#words[@]}-1]+=\${line:0:\${#piece}}
    line=\${line:\${#piece}}
  done
  kept=\${words[\${#words[@]}-1]%"$2"}
  words=("\${words[@]//\\\\/}")
  COMPREPLY=()
  {
    read -r kind
    while IFS=$'\\t' read -r word about; do
      printf -v word %q "\${word#"$kept"}"
      COMPREPLY+=("$word")
    done
  } < <(orchestra __complete -- "\${words[@]:1}" 2>/dev/null)
  if [[ $kind == files ]]; then compopt -o default 2>/dev/null; fi
}
complete -F _orchestra orchestra llm-orc
`;

const ZSH = `#compdef orchestra llm-orc
_orchestra() {
  local line word about
  local -a lines candidates
  lines=("\${(@f)$(orchestra __complete -- "\${(@Q)words[2,CURRENT-1]}" "\${(Q)PREFIX}" 2>/dev/null)}")
  if [[ $lines[1] == files ]]; then
    compset -P '--[^=]#='
    _files
    return
  fi
  for line in "\${(@)lines[2,-1]}"; do
    word=\${\${line%%$'\\t'*}//\\\\/\\\\\\\\} about=\${line#*$'\\t'}
    candidates+=("\${word//:/\\\\:}\${about:+:$about}")
  done
  _describe orchestra candidates
}
if [[ $funcstack[1] == _orchestra ]]; then
  _orchestra "$@"
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
  compdef _orchestra orchestra llm-orc
fi
`;

// An alias in fish inherits the completions of what it stands for.
const FISH = `function __orchestra_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct | string unescape)
    set -l lines (orchestra __complete -- $words[2..] "$typed" 2>/dev/null)
    if test "$lines[1]" = files
        set -l flag (string match -r -- '^--[^=]+=' "$typed")
        string join \\n -- "$flag"(__fish_complete_path (string replace -r -- '^--[^=]+=' '' "$typed"))
    else
        string join \\n -- $lines[2..]
    end
end
complete --command orchestra --no-files --arguments '(__orchestra_complete)'
`;

/** Each passes the words to `orchestra __complete`, and knows nothing of the commands itself. */
export const SCRIPTS: Readonly<Record<Shell, string>> = { bash: BASH, zsh: ZSH, fish: FISH };
