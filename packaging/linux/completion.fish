# Fish completion for ravelin-cli. The commands, options and choices come from its --help.
function __ravelin_cli_words
    set -l words (commandline -opc)
    if not set -q words[2]
        $words[1] --help | string replace -rf '^  ([a-z]+)( [A-Z]+)* +' '$1\t'
    else if string match -q -- '-*' (commandline -ct)
        $words[1..2] --help 2>/dev/null | string replace -rf '^  (-., )?(--[a-z-]+).*' '$2'
    else
        set -l option (string escape --style=regex -- $words[-1])
        $words[1..2] --help 2>/dev/null | string replace -rf "^  $option <([a-z]+\|[a-z|]+)>.*" '$1' | string split '|'
    end
end
complete -c ravelin-cli -n __fish_is_first_arg -f
complete -c ravelin-cli -a '(__ravelin_cli_words)'
