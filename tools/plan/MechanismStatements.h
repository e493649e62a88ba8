// The statements that make a room do something: platforms, triggers, panels, motions and waves.
#pragma once

#include "plan/LevelResources.h"
#include "plan/Plan.h"

namespace talus::plan {

Platform read_platform(Statement& statement);
TriggerPlan read_trigger(Statement& statement, const LevelResources& palette);
/// Nothing if the statement has no `panel=`.
std::optional<PanelPlan> read_panel(Statement& statement, const LevelResources& palette,
                                    const SymbolTable<Index>& terminals, int texture_set);
MotionPlan read_motion(Statement& statement, const LevelResources& palette);
KeyPlan read_key(Statement& statement);
Wave read_wave(Statement& statement);

}  // namespace talus::plan
