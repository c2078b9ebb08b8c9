/* Offers a sample of every mode's exercise. */
#pragma once

#include "app/documents/document.h"

void samples_dialog_show(const Document *document);
