/* The constants that are still being fitted. */
#pragma once

#ifdef TUNING
extern float tunes[128];
#define T(i, d) (tunes[i] == tunes[i] ? tunes[i] : (float)(d))
#else
#define T(i, d) ((float)(d))
#endif
