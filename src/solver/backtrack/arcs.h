/* Turns the relations between two cells into the network's arcs. */
#ifndef SOLVER_BACKTRACK_ARCS_H
#define SOLVER_BACKTRACK_ARCS_H

#include "backtrack/network.h"

/* Sets the arcs for pairs and orders, and adds the peers that follow from them. */
void arcs_add(Network *network);

#endif
