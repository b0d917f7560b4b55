/*
 * The caller's locale must not change what a command means: a German one has a decimal comma, and
 * in a Turkish one "GIVE" is not "give". Each call of sim.h that takes or makes text is between
 * these two, which affect only its own thread. glibc and musl allocate nothing for them.
 */
#pragma once

#include <locale.h>

#include "sim/sim.h"

/* Returns the locale to go back to, or fails and returns 0. */
locale_t c_locale_enter(SimError *error);
void c_locale_leave(locale_t callers);
