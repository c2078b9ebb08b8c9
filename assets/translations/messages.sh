#!/bin/sh
# messages.sh check    fails if a translation lacks a message of the window, or has one that is no longer used
# messages.sh update   brings the .po files into step with the source, for a translator to fill in
set -eu
cd "$(dirname "$0")/../.."
if ! command -v xgettext >/dev/null; then
    echo 'This needs gettext.' >&2
    [ -z "${CI:-}" ] || exit 1
    exit 77 # which CTest counts as skipped
fi
template=$(mktemp)
trap 'rm -f "$template"' EXIT

# The terminal speaks English, so its own messages are left out.
find src -name '*.[ch]' ! -path 'src/cli/*' | LC_ALL=C sort |
    xgettext --files-from=- --output="$template" --from-code=UTF-8 --add-location=file --no-wrap --keyword= \
        --keyword=MESSAGE --keyword=PHRASE --keyword=SAY:2 --keyword=FAIL:2 --keyword=FAIL_AT:3 --keyword=FAIL_AS:3

for translation in assets/translations/*.po; do
    if [ "${1:-}" = update ]; then
        msgmerge --quiet --no-fuzzy-matching --no-wrap "$translation" "$template" |
            msgattrib --no-obsolete --no-wrap | grep -v '^"POT-Creation-Date' >"$translation.new"
        mv "$translation.new" "$translation"
    else
        msgfmt --check-header --output-file=/dev/null "$translation"
        msgcmp "$translation" "$template"
        msgcmp --use-untranslated "$template" "$translation"
    fi
done
