/* What a fuzz found and reached, on standard output. */
#pragma once

#include "lab/fuzz/fuzz.h"

void fuzz_report_text(const FuzzPlan *plan, const FuzzResult *result);
void fuzz_report_json(const FuzzPlan *plan, const FuzzResult *result);
