// Where the player must stand to use a control panel or to pick up an item.
#pragma once

#include <vector>

#include "MapEditing/Reachability/HeightSampler.h"

namespace talus {

/// A control panel, and the wall that it is on.
struct PanelLocation {
    Index polygon = none;
    Index edge = none;
    WorldPoint middle;
    const Side* side = nullptr;
    const ControlPanelType* type = nullptr;
    const ScenarioSettings* settings = nullptr;
    /// How many polygons round the panel are searched. A level with thousands of panels gets fewer.
    Index max_polygons = 0;

    bool is_switch() const {
        return type->panel_class >= ControlPanelClass::light_switch &&
               type->panel_class <= ControlPanelClass::tag_switch;
    }
    /// Any switch can be shot, except a slot for a chip.
    bool can_be_shot() const { return is_switch() && type->item == none; }
};

/// In polygon order. The results point into both arguments.
std::vector<PanelLocation> panels_in(const Level& level, const ScenarioSettings& settings);

std::vector<Index> polygons_to_press_from(const HeightSampler& sampler, const PanelLocation& panel);

/// Whether a nearby floor is high enough to press the panel in mid-air, perhaps with a grenade jump.
bool has_floor_to_jump_from(const HeightSampler& sampler, const PanelLocation& panel);

/// Whether the item at `place` can be touched from a reached polygon.
bool can_pick_up(const HeightSampler& sampler, const std::vector<bool>& is_reached, Index polygon,
                 WorldPoint place);

}  // namespace talus
