#!/bin/sh
# Remakes the bitmaps from gridplay.svg. Needs librsvg2-bin and ImageMagick.
set -eu
cd "$(dirname "$0")"
for side in 48 256; do
    rsvg-convert -w $side -h $side gridplay.svg -o gridplay-$side.png
done
# The window's own icon, in the one format that SDL reads by itself.
rsvg-convert -w 64 -h 64 gridplay.svg | convert - -type TrueColorAlpha BMP:gridplay.bmp
convert -background none gridplay-256.png -define icon:auto-resize=256,64,48,32,24,16 gridplay.ico
# The side of the Windows installer's first and last pages.
convert -size 164x314 'xc:#14161a' \( gridplay-256.png -resize 112 \) -gravity center -composite -type Palette -compress none BMP3:../windows/installer.bmp
