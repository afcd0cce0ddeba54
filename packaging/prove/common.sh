# What the proofs share. Each runs in mount and process namespaces of its own, so that no mount or
# process outlives it, and leaves its log and pictures in build/proofs/.
# shellcheck shell=bash disable=SC2034,SC2154
set -euo pipefail
project=$(cd "$(dirname "$0")/../.." && pwd)
proof=$(basename "$0")
results=$project/build/proofs/$proof
cache=${XDG_CACHE_HOME:-$HOME/.cache}/ravelin

fail() {
    echo "FAILED: $*" >&3
    exit 1
}

if [[ -z ${PROOF_WORK:-} ]]; then
    exec 3>&2
    ((EUID == 0)) || fail "the proofs need root, for their chroots and namespaces"
    rm -rf "$results"
    mkdir -p "$results"
    work=$(mktemp -d)
    trap 'rm -rf --one-file-system "$work"' EXIT
    PROOF_WORK=$work unshare --mount --pid --fork --kill-child --mount-proc "$0" "$@" &>"$results/log" ||
        fail "$proof; the end of $results/log is:"$'\n'"$(tail -n 15 "$results/log")"
    echo "Proved: $proof"
    exit
fi
work=$PROOF_WORK
root=$work/root
cd "$work"

step() {
    echo "$proof: $*"
    echo "$proof: $*" >&3
}

# eventually WHAT COMMAND...
eventually() {
    local deadline=$((SECONDS + ${patience:-120}))
    until "${@:2}"; do
        ((SECONDS < deadline)) || { picture failed && fail "waited in vain for $1"; }
        sleep 1
    done
}

# The newest package whose name ends so.
package() {
    # shellcheck disable=SC2012
    ls -t "$project"/build/packages/*"$1" | head -n 1
}

# A minimal root of this machine's Debian release, with the ordinary user "player".
make_root() {
    local release mirror
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Codename: $release" | sed -n 1p)
    if [[ ! -f $cache/$release.tar ]]; then
        debootstrap --variant=minbase "$release" "$work/new" "$mirror"
        mkdir -p "$cache/$release-packages"
        tar -C "$work/new" --exclude='*.deb' -cf "$work/new.tar" .
        mv "$work/new.tar" "$cache/$release.tar"
    fi
    mkdir "$root"
    tar -C "$root" -xf "$cache/$release.tar"
    mount -t proc proc "$root/proc"
    mount --bind "$cache/$release-packages" "$root/var/cache/apt/archives"
    cp /etc/hosts /etc/resolv.conf "$root/etc/"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/quick"
    # With the same updates as this machine.
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >"$root/etc/apt/sources.list"
    apt-config dump Acquire::Check-Valid-Until Acquire::Check-Date >"$root/etc/apt/apt.conf.d/dates"
    as_root useradd --create-home --uid 1000 player
    as_root apt-get update
}

as_root() {
    env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$(command -v chroot)" "$root" "$@"
}

as_player() {
    chroot --userspec=1000:1000 "$root" env -iC /home/player HOME=/home/player PATH=/usr/local/bin:/usr/bin \
        LANG=C.UTF-8 DISPLAY="${DISPLAY:-}" PULSE_SERVER=unix:/tmp/sound "$@"
}

# A screen, and a loudspeaker that can be recorded, with its socket in the root's /tmp.
start_desktop() {
    mkdir -p "$root/tmp"
    Xvfb -displayfd 4 -nolisten unix -noreset -screen 0 1366x768x24 4>display &
    eventually "a display" test -s display
    DISPLAY=:$(<display)
    export DISPLAY PULSE_SERVER=unix:$root/tmp/sound
    HOME=$work XDG_RUNTIME_DIR=$work pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm \
        -L "module-native-protocol-unix socket=$root/tmp/sound auth-anonymous=1" \
        -L "module-null-sink sink_name=speaker rate=48000" &
    eventually "a sound server" pactl info
}

picture() {
    import -window root "$results/$1.png"
}

# open_window TITLE COMMAND...
open_window() {
    "${@:2}" 3>&- &
    running=$!
    eventually "a window named $1" has_window "$1"
    xdotool windowfocus --sync "$window"
    sleep 3
}

has_window() {
    window=$(xdotool search --onlyvisible --name "$1")
}

close_window() {
    xdotool windowkill "$window"
    wait "$running" || true
}

press() {
    xdotool key --delay 300 "$@"
}

is_audible() {
    { timeout 2 parec -d speaker.monitor --format=s16le --latency-msec=100 || true; } >heard.raw
    od -An -v -td2 -w2 heard.raw | awk '$1 > 500 {loud++} END {exit loud < 100}'
}

# The rest needs the proof's own `game` and `cli`, which run the two programs, and `quick_save`, the
# path by which they know the quick-save.

# saved FIELD: that number in the quick-save.
saved() {
    cli simulate "$quick_save" --until 0 --json | sed -En "s/.*\"$1\": ([0-9]+).*/\1/p"
}

# saves_more FIELD THAN
saves_more() {
    press F5
    (($(saved "$1") + 0 > $2))
}

play_a_wave() {
    step "build towers, play a wave, hear it, and save"
    open_window 'Mill Road' game mill-road
    press n 1 Return n 1 Return s l l l l
    eventually sound is_audible
    eventually "the first wave's end" saves_more wave 1
    picture playing
    close_window
    (($(saved kills) > 0)) || fail "the towers killed nothing"
}

resume() {
    local tick
    step "resume the save"
    tick=$(saved tick)
    open_window 'Mill Road' game "$1"
    picture resumed
    press space
    eventually "the game to go on" saves_more tick "$tick"
    close_window
}

open_designer() {
    step "open the designer"
    open_window 'Mill Road' game mill-road --edit
    picture designer
    close_window
}
