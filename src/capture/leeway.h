/* What a comparison leaves out or forgives, for an implementation that is not yet whole. */
#pragma once

#include "capture/capture.h"

/* How far a value may be from what is expected. */
#define LEEWAY_USUAL ((double)NAN)
#define LEEWAY_IGNORED ((double)INFINITY)

typedef struct {
    char *pattern;
    double allowance;
} LeewayRule;

/* All zero allows nothing more than usual. */
struct Leeway {
    LIST(LeewayRule) rules;
    double *fields[GROUP_COUNT]; /* by slot and then field; NULL until there is a rule */
    double final[FINAL_FIGURES];
    bool digest_named[GROUP_COUNT];   /* to be ignored */
    bool digest_implied[GROUP_COUNT]; /* it must be, since a field in it has leeway */
};

/*
 * A pattern is a path as a report gives it, in which `*` stands for anything. Without its slot it
 * means every slot, and without its field every field. One that matches nothing is an error.
 */
bool leeway_ignore(Leeway *leeway, const char *pattern, SimError *error);

/* Takes "PATTERN=X". */
bool leeway_tolerate(Leeway *leeway, const char *text, SimError *error);

/* Whether it leaves no field of the world to compare. */
bool leeway_ignores_all(const Leeway *leeway);

void leeway_free(Leeway *leeway);

/* `leeway` may be NULL for these. */
double leeway_for(const Leeway *leeway, const Expectation *expectation);
double leeway_for_final(const Leeway *leeway, FinalFigure figure);

/* Whether two values agree, given an allowance that may be LEEWAY_USUAL. */
bool leeway_agrees(double allowance, double usual, double a, double b);
