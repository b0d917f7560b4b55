/* A question before something that can't be taken back. Enter alone answers no. */
#pragma once

#include "ui/screen.h"

/* The words must outlast the screen. */
typedef struct {
    const char *title, *text;
    const char *yes, *no;
    bool *answer;
} Question;

/* Its argument is a Question. */
extern const Screen question_screen;
