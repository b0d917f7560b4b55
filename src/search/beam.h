/* A beam search: many lines are each played one leg further, and the most promising go on. */
#pragma once

#include "search/crew.h"
#include "search/line.h"
#include "search/model/forecast.h"
#include "search/referee.h"

enum {
    MAX_BREADTH = 1024, /* these two are what bounds the memory */
    FRUGAL_BREADTH = 128,
    TICK_MS = 16,
};

/* What the passes of one search share. */
typedef struct {
    const Means *means;
    Referee referee;
    Forecaster forecaster;
    Game *start;
    Crew *crew;

    Line *best;
    Ruling ruling; /* on that line */
    int64_t tried;
    int32_t deepest; /* the latest tick that any line has come to */
    uint32_t passes;
    bool stopped; /* the effort has run out, or there was an interrupt */

    LIST(Game *) spare;
} Search;

typedef struct {
    Line *from;
    int32_t last_tick; /* at which it gives up; or 0 */
    int breadth;       /* the legs tried at a time */
    int stride;        /* the ticks of each */
    Temper temper;
} Pass;

Search *search_new(const Referee *referee, const Means *means);
void search_free(Search *search);

/* Starts from this world with no best line, on what effort is left from any earlier start. */
void search_begin(Search *search, const World *world);

/* Runs until every line has ended or the search is stopped, and keeps the best line. */
void search_pass(Search *search, Pass pass);

/* Makes the report, and returns false if that or an interrupt calls the search off. */
bool search_is_wanted(const Search *search);

Standing search_standing(const Search *search);

/* The best line, after all of `timeline` up to the start. */
Timeline search_timeline(const Search *search, const Timeline *timeline);
