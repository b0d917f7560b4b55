/*
 * The client's first screen: it shows the server's menus, and keeps the link up under all others.
 */
#pragma once

#include "remote/dial.h"
#include "remote/uplink.h"
#include "ui/screen.h"

typedef struct {
    Uplink uplink;
    Dial dial; /* answered, through the uplink's tunnel. The screen ends it */
} Connection;

/* Its argument is a `Connection *const *`. */
extern const Screen connect_screen;
