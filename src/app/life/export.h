/* Patterns going out: to a file, the clipboard or the store. `state` is a LifeState. */
#pragma once

#include "app/life/state.h"

size_t life_save_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]);
bool life_save(void *state, Format format, Snapshot *snapshot, Error *error);
bool life_copy(void *state, Snapshot *snapshot, Error *error);
bool life_store(void *state, Snapshot *snapshot, Error *error);
/* The exercise's matrix before it first ran, and after one step. */
bool life_take_input(void *state, Snapshot *snapshot, Error *error);
bool life_take_answer(void *state, Snapshot *snapshot, Error *error);

void life_cut(LifeState *life);
void life_export_picture(LifeState *life);
void life_export_animation(LifeState *life, AnimationPlan plan);
