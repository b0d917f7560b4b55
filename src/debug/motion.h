/* Running until something happens: `continue`, `until` and `reverse-continue`. */
#pragma once

#include "debug/call.h"

bool run_continue(Call *call);
bool run_until(Call *call);
bool run_reverse_continue(Call *call);
