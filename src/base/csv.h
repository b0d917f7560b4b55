/* Cells of comma-separated values, as RFC 4180 has them. A number needs no help: print it. */
#pragma once

#include <stdio.h>

/* Writes text made plain, quoted if it must be, and after a ' if it would pass for a formula. */
void csv_text(FILE *out, const char *text);
