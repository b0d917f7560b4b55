/* The folder of --keep, for the runs that fail. */
#pragma once

#include "sim/error.h"

/* Makes it if need be, and checks that it can be written. */
bool keep_prepare(const char *folder, SimError *error);

/* "FOLDER/STEM.json", for the caller to free. */
char *keep_path(const char *folder, const char *stem);
