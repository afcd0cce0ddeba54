# Bash completion for ravelin-cli. The commands, options and choices come from its --help.
_ravelin_cli() {
    local program=$1 word=$2 previous=$3 words help value
    if ((COMP_CWORD == 1)); then
        words=$("$program" --help | sed -En 's/^  ([a-z]+) .*/\1/p')
    else
        help=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null)
        [[ $previous =~ ^--[a-z-]+$ ]] && value=$(sed -En "s/^  $previous <([^>]*)>.*/\1/p" <<<"$help")
        if [[ $value == *[[:lower:]]\|* ]]; then
            words=${value//|/ }
        elif [[ -z $value && $word == -* ]]; then
            words=$(sed -En 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
        elif [[ -z $value && -n $word && $help == "Usage: ravelin-cli ${COMP_WORDS[1]} "[FI]* ]]; then
            words=$("$program" levels --json | sed -En 's/.*"id": "([^"]*)".*/\1/p')
            # A file may begin like a shipped level.
            [[ -z $(compgen -f -- "$word") ]] || words=
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _ravelin_cli ravelin-cli
