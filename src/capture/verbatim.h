/* A capture's own words, so that what another writer said stays as they said it. */
#pragma once

#include "capture/capture.h"

void verbatim_add(Verbatim *verbatim, const char *text, size_t size);
void verbatim_free(Verbatim *verbatim);

/* In any letter case. `names` ends with NULL. */
bool verbatim_is_among(const char *name, const char *const *names);

void verbatim_copy(const Verbatim *verbatim, Passage passage, CaptureWriter *writer);

/* Adds an object's members, but for those named, to one that is open and has a member already. */
void verbatim_copy_members(const Verbatim *verbatim, Passage object, const char *const *except,
                           CaptureWriter *writer);
