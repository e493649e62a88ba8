#include "GameWorld/Mechanisms/Panels.h"

#include "GameWorld/World.h"

namespace talus {
namespace {

bool starts_on(const World& world, const Side& side, PanelClass panel_class) {
    const Index target = side.panel_parameter;
    switch (panel_class) {
        case PanelClass::light_switch: return is_index_of(target, world.lights) && world.lights[target].is_on();
        case PanelClass::platform_switch:
            return is_index_of(target, world.level.polygons) &&
                   world.level.polygons[target].type == PolygonType::platform &&
                   world.level.platforms[world.level.polygons[target].parameter].has(PlatformFlag::starts_active);
        case PanelClass::tag_switch: return (side.flags & Side::switch_is_on) != 0;
        default: return false;
    }
}

}  // namespace

void start_panels(World& world) {
    for (Side& side : world.level.sides) {
        if ((side.flags & Side::is_panel) == 0 || !is_index_of(side.panel_type, world.settings.panels)) continue;
        const PanelType& type = world.settings.panels[side.panel_type];
        const bool on = starts_on(world, side, type.panel_class);
        side.flags = static_cast<std::uint16_t>((side.flags & ~Side::switch_is_on) | (on ? Side::switch_is_on : 0));
        side.primary.texture = ShapeId::of(type.collection, on ? type.on_frame : type.off_frame);
    }
}

}  // namespace talus
