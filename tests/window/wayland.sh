#!/bin/sh
# wayland.sh PROGRAMS: the real window on Weston at 200%, with a character that only the system's fonts can have.
set -eu
programs=$(cd "$1" && pwd)
. "$(dirname "$0")/desktop.sh"
needs weston

export XDG_RUNTIME_DIR="$scratch"
weston --backend=x11-backend.so --use-pixman --no-config --socket=wayland --width=960 --height=600 --scale=2 \
    >"$scratch/weston.log" 2>&1 &
other_processes=$!
eventually 'Weston starts' test -S "$scratch/wayland"

is_stored() {
    grep -qrs "$1" "$HOME/.local/state/gridplay"
}

turn_until_stored() {
    xdotool key r
    sleep 1
    is_stored '^turns c'
}

printf 'אב\nกข\n' >"$scratch/letters.txt"
WAYLAND_DISPLAY=wayland SDL_VIDEODRIVER=wayland WAYLAND_DEBUG=client \
    "$programs/gridplay" --mode rotate "$scratch/letters.txt" 2>"$scratch/protocol" &
window_process=$!
eventually 'the file opens' is_stored letters.txt
xdotool mousemove 10 600
eventually 'a key turns the figure' turn_until_stored
quit
grep -Eq 'set_buffer_scale\(2\)' "$scratch/protocol" || fail 'it draws two pixels for each point'
echo 'The window works on Wayland.'
