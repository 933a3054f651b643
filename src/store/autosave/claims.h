/* The ids of the autosaves that a running program has open. A claim is a lock that dies with the
 * program. Threads may share the claims. */
#ifndef STORE_AUTOSAVE_CLAIMS_H
#define STORE_AUTOSAVE_CLAIMS_H

#include "sudoku/base/error.h"

typedef struct Claims Claims;

/* Touches no file. The folder may be NULL. */
Claims *claims_open(const char *folder);
/* Releases every claim. */
void claims_close(Claims *claims);

/* Claims the id, or makes sure of the claim. False if another running program has it. */
bool claims_take(Claims *claims, uint32_t id);
void claims_release(Claims *claims, uint32_t id);
/* Deletes the file of an id that no program has claimed, not even this one. */
bool claims_delete_unclaimed(Claims *claims, uint32_t id, const char *path, Error *error);

#endif
