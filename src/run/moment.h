/* A place in a run. It is large, and plain data: allocate it, and copy it freely. */
#pragma once

#include "scene/scene.h"
#include "sim/listener.h"

typedef struct {
    union {
        HeardWorld heard; /* its listener hears what is played on it, and stays through a seek */
        World world;
    };
    size_t edits_done; /* how many of this tick's edits have been applied */
    unsigned revision; /* of the run that it is a place in; 0 for none */
    bool lacks_scene; /* once set, it steps faster and is not cached, until a seek starts it anew */
    Scene scene;      /* last, so that a run that is never shown need not copy it */
} Moment;
