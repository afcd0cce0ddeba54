#compdef ravelin-cli
# The commands, options and choices come from ravelin-cli's --help.
local program=$words[1]
local -a listed
if ((CURRENT == 2)); then
    listed=(${(f)"$($program --help | sed -En 's/^  ([a-z]+)( [A-Z]+)* +/\1:/p')"})
    _describe command listed
else
    shift words
    ((CURRENT--))
    listed=(${(f)"$($program $words[1] --help 2>/dev/null | sed -En '
        /^  --[a-z-]+ <[a-z]+\|/{s/^  ([^ ]+) <([^>]*)>.*/\1:choice:(\2)/; s/\|/ /gp; d}
        s/^  (--[a-z-]+) <([^>]*)>.*/*\1:\2:_files/p
        s/^  (-., )?(--[a-z-]+).*/\2/p')"})
    _arguments $listed '*:file:_files'
fi
