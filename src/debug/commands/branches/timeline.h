/* What the commands that edit, branch and save a run share. */
#pragma once

#include <sys/stat.h>

#include "debug/call.h"

/* Their part of a debugger. */
typedef struct {
    int32_t recorded; /* the length that the run came with, or 0 if it is being made here */
    int32_t length;   /* this and the revision are as the last command left them */
    unsigned revision;
    struct stat saved; /* the file last saved, which is known to verify */
} TimelineState;

/* Notes how long a run is that the debugger has just been given. */
void growth_begin(Debugger *debugger);

/* After a command: says so if it has played on past the end of a recording. */
void growth_report(Call *call);

bool cmd_save(Call *call);
bool cmd_inputs(Call *call);
bool cmd_edits(Call *call);
bool cmd_compare(Call *call);

/* Takes the name of a branch that there is. */
bool args_branch(Call *call, int *index);

/* "keys W LMB, aim 512 300", with the walk between them if there is one. */
Phrase input_phrase(const SimInput *input);
