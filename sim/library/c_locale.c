/* Working in the "C" locale for a while. */
#include "sim/library/c_locale.h"

#include "sim/error.h"

locale_t c_locale_enter(SimError *error)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);

    if (!plain)
        error_set(error, "the C locale cannot be used");
    return plain ? uselocale(plain) : plain;
}

void c_locale_leave(locale_t callers)
{
    freelocale(uselocale(callers));
}
