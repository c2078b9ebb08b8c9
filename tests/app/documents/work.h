/* Small pieces of work that can be told apart, for any mode. */
#pragma once

#include "app/driver.h"

/* Text that opens in that mode, and differs for each number from 0 to 200. */
const char *work_text(const Mode *mode, int number);
const char *work_file(const Mode *mode, int number);
/* Changes the document that is shown by a click, and returns what copying it then gives. */
const char *work_edit(App *app);

size_t work_tab_count(App *app);
/* What copying each tab of the present mode gives, in their order, with a form feed around each. */
const char *work_in_tabs(App *app);
/* The same, after reopening all of the earlier work. */
const char *work_anywhere(App *app);
#define assert_has_work(all, work) assert_contains(all, test_printf("\f%s\f", work))
