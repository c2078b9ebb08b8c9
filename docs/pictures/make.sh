#!/bin/sh
# make.sh [BUILD]: remakes the pictures from the real window. Needs Xvfb, xdotool, xclip and ImageMagick.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
programs=$(cd "${1:-$here/../../build}" && pwd)
. "$here/../../tests/window/desktop.sh"

press() {
    xdotool key --delay 150 "$@"
}

point_at() {
    xdotool mousemove --window "$window" "$1" "$2"
}

take() {
    sleep 1
    import -window "$window" -strip "$here/$1.png"
}

"$programs/gridplay-cli" mines generate --board intermediate --no-guess --seed 5 --start 8,8 >"$scratch/board.txt"
launch --mode mines
offer "$(cat "$scratch/board.txt")"
press ctrl+v
sleep 0.5
point_at 1000 690
for _ in $(seq 12); do
    press h h h
done
press h
take mines

press 2
click 409 88
press g
xdotool type 150
press Return
sleep 0.5
press f
point_at 300 250
take life

press 3 u
point_at 300 200
take rotate

for figure in '..@..\n.@@@.\n@.@.@\n..@..\n..@..' '1 2 3\n4 5 6' '.@@.@@.\n@@@@@@@\n.@@@@@.\n..@@@..\n...@...'; do
    offer "$figure"
    press ctrl+v
    sleep 0.5
    press r
done
press ctrl+w ctrl+h
take earlier-work

press Escape
offer '[[0,1,0,0],[0,0,1,0],[1,1,1,0],[0,0,0,0]]'
press 2 ctrl+t ctrl+v
sleep 0.5
press l Next Next shift+n shift+n shift+n n
point_at 1000 690
take lesson
quit
