/* gettext's `.po` files: `msgid` and `msgstr` pairs. Plurals and contexts are inside templates (message.h).
 */
#pragma once

#include "core/base/error.h"

bool po_read(Span text, Catalog *catalog, Error *error);
