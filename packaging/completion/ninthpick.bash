# shellcheck shell=bash
# Completion for ninthpick. Where the program offers nothing, bash offers files.
_ninthpick() {
  # Each word has a mark in front, so that none is taken for an option and an empty one is not lost.
  local words=("${COMP_WORDS[@]:1:COMP_CWORD}")
  mapfile -t COMPREPLY < <("$1" help --complete "${words[@]/#/:}" 2>/dev/null)
}
complete -o default -F _ninthpick ninthpick
