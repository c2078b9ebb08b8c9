#!/bin/sh
# session.sh PROGRAMS: uses all three modes in the real window, by keys, clicks and the clipboard.
set -eu
programs=$(cd "$1" && pwd)
. "$(dirname "$0")/desktop.sh"

echo '[[0,0,0],[1,1,1],[0,0,0]]' >"$scratch/blinker.txt"
launch "$scratch/blinker.txt"
eventually 'the file opens' title_holds blinker.txt
xdotool key n
eventually 'N steps Life' copy_matches '^\[\[0,1,0\],\[0,1,0\],\[0,1,0\]\]'
click 400 360
eventually 'a click toggles a cell' copy_matches '^\[\[0,1,0\],\[0,0,0\],\[0,1,0\]\]'

xdotool key 3
offer '[[1,2,3],[4,5,6]]'
xdotool key ctrl+v
sleep 0.5
eventually 'a paste opens' copy_matches '^\[\[1,2,3\],\[4,5,6\]\]'
xdotool key greater
eventually '> turns clockwise' copy_matches '^\[\[4,1\],\[5,2\],\[6,3\]\]'

xdotool key 1
eventually '1 goes to Mines' title_holds Mines
click 400 360
eventually 'the first click makes an opening' copy_matches '^9x9x10 .*0'
game=$(clipboard | tr '\n' ' ')
quit

launch
eventually 'the game comes back' copy_matches "^$game"
xdotool key 3
before=$(cat "$HOME"/.local/state/gridplay/rotate/tabs/*.txt | cksum)
xdotool key u
figure_changed() {
    [ "$(cat "$HOME"/.local/state/gridplay/rotate/tabs/*.txt | cksum)" != "$before" ]
}
eventually 'a change is stored unasked' figure_changed
kill -9 $window_process
wait $window_process 2>/dev/null || true

launch --mode rotate
eventually 'work survives a kill' copy_matches '^\[\[3,6\],\[2,5\],\[1,4\]\]'
quit
echo 'The real window works.'
