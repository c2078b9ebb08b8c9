# For scripts that use the real window: starts Xvfb and a scratch home, and ends them on exit.
# Set `programs` to the folder of the executables before sourcing it.

# needs TOOL...: skips the test without them, except in CI.
needs() {
    for tool; do
        if ! command -v "$tool" >/dev/null; then
            echo "This test needs $tool." >&2
            [ -z "${CI:-}" ] || exit 1
            exit 77
        fi
    done
}

needs Xvfb xdotool xclip
scratch=$(mktemp -d)
window_process=
other_processes=
Xvfb -displayfd 3 -screen 0 1920x1200x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
server_process=$!
clean_up() {
    # shellcheck disable=SC2086
    kill -9 $window_process $other_processes 2>/dev/null || true
    kill $server_process
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# eventually WHAT COMMAND...: tries until the command succeeds, for a generous while.
eventually() {
    what=$1
    shift
    deadline=$(($(date +%s) + 40))
    until "$@"; do
        [ "$(date +%s)" -lt $deadline ] || fail "$what"
        sleep 0.05
    done
}

eventually 'Xvfb starts' test -s "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY HOME="$scratch/home" LANG=C.UTF-8 DBUS_SESSION_BUS_ADDRESS=unix:path=/nonexistent
unset XDG_CONFIG_HOME XDG_STATE_HOME WAYLAND_DISPLAY SDL_VIDEODRIVER LANGUAGE LC_ALL LC_MESSAGES
mkdir "$HOME"

# The title names the mode or the file once the first frame is drawn.
title_holds() {
    window=$(xdotool search --onlyvisible --class gridplay 2>/dev/null | tail -1) && [ -n "$window" ] &&
        xdotool getwindowname "$window" | grep -q "$1"
}

# launch ARGUMENT...
launch() {
    (cd / && exec "$programs/gridplay" "$@") &
    window_process=$!
    eventually 'the window opens' title_holds '. Gridplay'
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

quit() {
    xdotool key ctrl+q
    wait $window_process || fail 'Ctrl+Q quits cleanly'
    window_process=
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" click "${3:-1}"
}

clipboard() {
    timeout 5 xclip -selection clipboard -o 2>/dev/null
}

offer() {
    printf '%b' "$1" | xclip -selection clipboard >/dev/null 2>&1
    eventually 'the clipboard takes the text' test_clipboard "$(printf '%b' "$1")"
}

test_clipboard() {
    [ "$(clipboard)" = "$1" ]
}

# copy_matches PATTERN: what Ctrl+C gives, on one line.
copy_matches() {
    xdotool key ctrl+c
    sleep 0.1
    clipboard | tr '\n' ' ' | grep -Eq "$1"
}
