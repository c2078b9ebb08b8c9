#!/bin/sh
# windows.sh BUILD: under Wine, installs Gridplay, works in all three modes, restarts it, and uninstalls it.
set -eu
setup=$(ls "$(cd "$1" && pwd)"/gridplay-*-setup.exe)
wine=$(cd "$(dirname "$0")/../../assets/windows" && pwd)/wine.sh
. "$(dirname "$0")/desktop.sh"
needs wine wineserver
export WINEPREFIX="$scratch/wine"
trap 'wineserver -k || true; clean_up' EXIT

"$wine" wineboot --init >/dev/null 2>&1
"$wine" "$setup" /S
user=$WINEPREFIX/drive_c/users/$(id -un)/AppData
installed=$user/Local/Programs/Gridplay
shortcut="$user/Roaming/Microsoft/Windows/Start Menu/Programs/Gridplay.lnk"
[ -e "$shortcut" ] && [ -s "$installed/licences/libsdl2.txt" ] || fail 'it installs, with a shortcut and the licences'
registered() {
    "$wine" reg query 'HKCU\Software' /s | grep -qi gridplay
}
registered || fail 'it is in the registry'

programs=$scratch
printf '#!/bin/sh\nexec "%s" "%s" "$@"\n' "$wine" "$installed/gridplay.exe" >"$programs/gridplay"
chmod +x "$programs/gridplay"

echo '[[0,0,0],[1,1,1],[0,0,0]]' >"$WINEPREFIX/drive_c/闪光灯.txt"
launch 'C:\闪光灯.txt'
eventually 'a file with a Chinese name opens' copy_matches '^\[\[0,0,0\],\[1,1,1\]'
xdotool key n
eventually 'N steps Life' copy_matches '^\[\[0,1,0\],\[0,1,0\],\[0,1,0\]\]'

xdotool key ctrl+s
eventually "the system's Save dialog opens" xdotool search --onlyvisible --name '^Save$' windowfocus --sync
xdotool key ctrl+a
xdotool type 'C:\saved.rle'
xdotool key Return
eventually 'it saves in the format that the name asks for' grep -qs '^o$o$o!' "$WINEPREFIX/drive_c/saved.rle"
xdotool windowfocus --sync "$window"

# Wine takes its own time to notice a new clipboard, so the paste may have to be repeated.
paste_turn_and_copy() {
    offer '福禄\n寿喜'
    sleep 1
    xdotool key ctrl+v
    sleep 1
    xdotool key r
    for _ in $(seq 30); do
        copy_matches '^寿福.{1,2}喜禄' && return
    done
    return 1
}
xdotool key 3
eventually 'Chinese text is pasted, turned and copied' paste_turn_and_copy

xdotool key 1
click 400 360
eventually 'the first click makes an opening' copy_matches '^9x9x10.*0'
game=$(clipboard | tr '\n' ' ')
first=$window_process
first_window=$window
other_processes=$first
xdotool windowunmap --sync "$first_window"

launch --mode mines
eventually 'a second window has a game of its own' copy_matches '^9x9x10[^0]*$'
quit
xdotool windowmap --sync "$first_window" windowfocus --sync "$first_window"
window_process=$first
quit

launch --mode mines
eventually 'the game comes back' copy_matches "^$game"
quit
[ -d "$user/Local/Gridplay/life/tabs" ] && [ -s "$user/Roaming/Gridplay/settings.txt" ] || fail 'it stores under AppData'

"$wine" "$installed/uninstall.exe" /S
eventually 'it uninstalls' test ! -e "$installed"
wineserver -w
[ ! -e "$shortcut" ] && ! registered || fail 'nothing is left in the Start menu or the registry'
echo 'The window works under Wine.'
