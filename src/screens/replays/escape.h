/* A death and the escape from it, played side by side. */
#pragma once

#include "search/rescue.h"
#include "ui/screen.h"

/* The screen copies the run. The rescue must outlast it. */
typedef struct {
    const Run *run;
    const Rescue *rescue;
} EscapeRequest;

extern const Screen escape_screen;

/* "You could still have got away 0.5 s before: go left.", or less if that is wider than `width`. */
Phrase escape_phrase(const Rescue *rescue, const World *world, int width);
