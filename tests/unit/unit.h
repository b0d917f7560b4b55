/* cmocka, after the headers it needs; and text as main() sets it up. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/text.h"

__attribute__((constructor)) static void set_up_text(void)
{
    text_use_utf8();
}
