/* A run's chronicle as pictures. */
#pragma once

#include "play/chronicle.h"
#include "ui/widgets.h"
#include "wire/host_status.h"

typedef enum { CURVE_HEALTH, CURVE_SCORE, CURVE_KILLS } Curve;

/* Columns from tick 0 to the world's, under a heading. What has not been read is left blank. */
void chart_curve(Grid *grid, Rect area, const Chronicle *chronicle, Curve curve, const World *end);

/* The largest shares under a heading, with the rest summed in the last row. */
void chart_shares(Grid *grid, Rect area, const char *heading, const Shares *shares);

/* Takes a row off the bottom of `area` for each of two players. */
void chart_deeds(Grid *grid, Rect *area, const Chronicle *chronicle, const HostStatus *status);
