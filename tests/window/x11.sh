#!/bin/sh
# x11.sh PROGRAMS: starting, keyboard layouts, long pastes and the scale, in the real window on X11.
set -eu
programs=$(cd "$1" && pwd)
. "$(dirname "$0")/desktop.sh"
needs setxkbmap

# refuses TEXT ASSIGNMENT...: with no display it exits 1, and says this.
refuses() {
    text=$1
    shift
    status=0
    env -u DISPLAY "$@" timeout 20 "$programs/gridplay" 2>"$scratch/errors" || status=$?
    [ $status = 1 ] && grep -q "$text" "$scratch/errors" || fail "with no display and '$*' it says: $text"
}
refuses 'no display'
refuses 'no display' SDL_VIDEODRIVER=
refuses 'x11 not available' SDL_VIDEODRIVER=x11

setting_is() {
    grep -qsx "$1" "$HOME/.config/gridplay/settings.txt"
}

# xclip hands over more than a megabyte in parts.
launch --mode rotate
{ head -c 3000000 /dev/zero | tr '\0' ' ' && echo '[[7,8,9]]'; } >"$scratch/long"
xclip -selection clipboard "$scratch/long" >/dev/null 2>&1
eventually 'the clipboard takes the text' test_clipboard "$(cat "$scratch/long")"
xdotool key ctrl+v
eventually 'a long paste opens' grep -qrsx '7 8 9' "$HOME/.local/state/gridplay/rotate"
eventually 'it can be copied' copy_matches '^\[\[7,8,9\]\]'
xdotool key ctrl+t ctrl+v
sleep 0.5
eventually 'its own text can be pasted' copy_matches '^\[\[7,8,9\]\]'

# Another program asks for the copy, and is gone before the answer comes.
kill -STOP $window_process
timeout 0.5 xclip -selection clipboard -o || true
kill -CONT $window_process
sleep 0.3
quit

# When a key such as ß is released, SDL 2.26 measures a text of its own that it has not terminated.
export ASAN_OPTIONS=intercept_strlen=0

# Help takes all keys, so the digit between the two question marks must change no mode.
for layout in de es fr; do
    setxkbmap $layout
    launch --mode mines
    xdotool key question 11 question 12
    eventually "? opens and closes Help on $layout" title_holds Rotate
    xdotool key 10 question 11 Escape
    sleep 0.3
    title_holds Mines || fail "Help was open on $layout"
    quit
done
setxkbmap us

# 200% just fits this screen, but only from its top.
launch
xdotool windowmove --sync "$window" 600 400 key ctrl+comma Tab Tab Tab Tab space Up Return
eventually 'the largest scale on offer is one that fits' setting_is 'scale 200'
on_screen() {
    eval "$(xdotool getwindowgeometry --shell "$window")"
    [ "$WIDTH" -ge 1600 ] && [ $((X + WIDTH)) -le 1920 ] && [ $((Y + HEIGHT)) -le 1200 ]
}
eventually 'the whole window is on the screen' on_screen
xdotool key Escape
quit
echo 'The window behaves on X11.'
