/* Judges have <malloc.h>. This file stands in for it where the system has none, as on macOS. */
#include <stdlib.h>
