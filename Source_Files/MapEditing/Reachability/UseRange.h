// Where the player must stand to use a panel or to pick up an item.
#pragma once

#include <vector>

#include "MapEditing/Reachability/HeightSampler.h"

namespace talus {

/// A wall that the action key works.
struct PanelSite {
    Index polygon = none;
    Index edge = none;
    const Side* side = nullptr;
    const ControlPanelType* type = nullptr;
    /// How many of the polygons around it are looked at. A level with thousands of panels gets fewer.
    Index most_polygons = 0;

    bool is_switch() const {
        return type->panel_class >= ControlPanelClass::light_switch &&
               type->panel_class <= ControlPanelClass::tag_switch;
    }
    /// A slot for a chip is a switch that cannot.
    bool can_be_shot() const { return is_switch() && type->item == none; }
};

/// In order of polygon. They point into both arguments.
std::vector<PanelSite> panels_in(const Level& level, const ScenarioSettings& settings);

/// The polygons in which the player is near enough to a panel, across and in height, for the action key to work it.
std::vector<Index> polygons_to_press_from(const HeightSampler& sampler, const ScenarioSettings& settings,
                                          const PanelSite& panel);

/// Whether a floor within a leap of a panel is high enough for it to be pressed in flight, if only with a
/// grenade's help.
bool has_floor_to_leap_from(const HeightSampler& sampler, const PanelSite& panel);

/// Whether the player touches an item at `place` from any of the polygons that are marked as reached.
bool can_pick_up(const HeightSampler& sampler, const std::vector<bool>& is_reached, Index polygon,
                 WorldPoint place);

}  // namespace talus
