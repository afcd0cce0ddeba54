# Copies files of Debian's into the package at $top, each with its licence.
# shellcheck shell=bash disable=SC2154

# carry FILE FOLDER
carry() {
    local package
    install -Dm644 -t "$2" "$1"
    # dpkg knows some files by their path from before /lib moved into /usr.
    package=$(dpkg -S "*$(realpath "$1" | sed 's|^/usr||')" | cut -d: -f1)
    carry_licence "$package"
}

# carry_licence PACKAGE: its notice, the licences that this refers to, and where its source is.
carry_licence() {
    local notice=$top/licences/$1.txt
    mkdir -p "$top/licences"
    # shellcheck disable=SC2016
    dpkg-query -W -f 'Its source is ${source:Package} ${source:Version} at sources.debian.org.\n\n' "$1" >"$notice"
    cat "/usr/share/doc/$1/copyright" >>"$notice"
    install -m644 -t "$top/licences" /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2.1,LGPL-3}
}

# The weights of Inter that the theme uses, a Chinese font, and Qt's own words in each of our languages.
carry_words() {
    local file
    for file in $(dpkg -L fonts-inter fonts-wqy-microhei | grep -E '/Inter-(Regular|Medium|SemiBold|Bold|ExtraBold)\.otf$|\.ttc$'); do
        carry "$file" "$top/fonts"
    done
    for file in "$(dirname "${BASH_SOURCE[0]}")"/../translations/ravelin_*.ts; do
        carry "$(qmake6 -query QT_INSTALL_TRANSLATIONS)/qtbase_$(basename "${file##*/ravelin_}" .ts).qm" "$top/translations"
    done
}
