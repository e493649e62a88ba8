#include "MML/Settings/ScenarioSettings.h"

#include <algorithm>
#include <cstdlib>

#include "MML/Settings/GameplayReader.h"

namespace talus {
namespace {

std::vector<ControlPanelType> marathon_2_panels() {
    using enum ControlPanelClass;
    constexpr Index uplink_chip = 25;
    const auto recharger = [](ControlPanelClass kind, int collection) {
        return ControlPanelType{kind, collection, 2, 3};
    };
    const auto toggle = [](ControlPanelClass kind, int collection) {
        return ControlPanelType{kind, collection, 0, 1};
    };
    const auto screen = [](ControlPanelClass kind, int collection) {
        return ControlPanelType{kind, collection, 4, 4};
    };
    const auto chip_slot = [](int collection) {
        return ControlPanelType{tag_switch, collection, 0, 1, uplink_chip};
    };
    const auto wires = [](int collection) { return ControlPanelType{tag_switch, collection, 1, 0}; };

    std::vector panels{recharger(oxygen, 17),        recharger(shield, 17),
                       recharger(double_shield, 17), chip_slot(17),
                       toggle(light_switch, 17),     toggle(platform_switch, 17),
                       toggle(tag_switch, 17),       screen(pattern_buffer, 17),
                       screen(terminal, 17),         wires(17)};
    for (const int set : {18, 19, 21, 20}) {
        panels.insert(panels.end(),
                      {recharger(shield, set), recharger(double_shield, set), recharger(triple_shield, set),
                       toggle(light_switch, set), toggle(platform_switch, set), toggle(tag_switch, set),
                       screen(pattern_buffer, set), screen(terminal, set), recharger(oxygen, set), chip_slot(set),
                       wires(set)});
    }
    return panels;
}

std::vector<ControlPanelType> marathon_1_panels() {
    using enum ControlPanelClass;
    constexpr Index repair_chip = 18;
    std::vector<ControlPanelType> panels{{oxygen, 8, 3, 4},           {shield, 8, 3, 4},
                                         {double_shield, 8, 3, 4},    {triple_shield, 8, 3, 4},
                                         {light_switch, 8, 1, 2},     {platform_switch, 8, 1, 2},
                                         {pattern_buffer, 8, 0, 0},   {tag_switch, 8, 1, 2},
                                         {terminal, 8, 0, 0},         {tag_switch, 8, 5, 6, repair_chip},
                                         {double_shield, 24, 2, 1},   {triple_shield, 24, 2, 1},
                                         {platform_switch, 24, 5, 0}, {pattern_buffer, 24, 3, 3}};
    const std::vector<ControlPanelType> others = marathon_2_panels();
    panels.insert(panels.end(), others.begin() + count_of(panels), others.end());
    return panels;
}

std::vector<PlatformType> standard_platforms(bool marathon_1) {
    constexpr int crushing = 16;
    constexpr PlatformType heavy{{crushing, 0, 30, 10}};
    constexpr PlatformType light{{crushing, 0, 5, 4}};
    if (marathon_1) return {heavy, heavy, heavy, light, light, light, heavy, light, heavy};
    return {heavy, light, light, heavy, heavy, light, heavy, light, heavy};
}

}  // namespace

LandscapeStyle ScenarioSettings::style_of_landscape(ShapeId texture) const {
    const auto rule =
        std::find_if(landscapes.rbegin(), landscapes.rend(), [texture](const LandscapeRule& candidate) {
            return candidate.collection == texture.collection() &&
                   (candidate.frame == none || candidate.frame == texture.number());
        });
    return rule == landscapes.rend() ? LandscapeStyle{} : rule->style;
}

TextureOpacity ScenarioSettings::opacity_of(ShapeId texture) const {
    // MML names a bitmap, but in the wall collections a media's frame and bitmap have the same number.
    const auto found =
        std::find_if(texture_opacities.rbegin(), texture_opacities.rend(), [texture](const TextureOpacity& t) {
            return t.collection == texture.collection() && t.bitmap == texture.number();
        });
    return found == texture_opacities.rend() ? TextureOpacity{} : *found;
}

ShapeId ScenarioSettings::animated(ShapeId texture, std::int64_t ticks) const {
    for (const TextureAnimation& animation : animations) {
        const std::vector<int>& frames = animation.frames;
        const auto own =
            animation.only_frame == none ? std::ranges::find(frames, texture.number()) : frames.begin();
        const bool is_chosen = animation.only_frame == none || animation.only_frame == texture.number();
        if (animation.collection != texture.collection() || own == frames.end() || !is_chosen) continue;

        const std::int64_t period = std::abs(animation.ticks_per_frame);
        const std::int64_t time = animation.first_tick + (animation.ticks_per_frame < 0 ? -ticks : ticks);
        const std::int64_t steps = period == 0 ? 0 : (time - (time < 0 ? period - 1 : 0)) / period;
        const std::int64_t position = (own - frames.begin() + animation.first_frame + steps) % count_of(frames);
        return ShapeId::of(texture.collection(), frames[position < 0 ? position + count_of(frames) : position],
                           texture.colour_table());
    }
    return texture;
}

ScenarioSettings standard_settings(bool marathon_1) {
    ScenarioSettings settings{.has_landscape_collections = !marathon_1,
                              .panels = marathon_1 ? marathon_1_panels() : marathon_2_panels(),
                              .reach_height_weight = marathon_1 ? 4 : 2,
                              .platforms = standard_platforms(marathon_1),
                              .medias = {{{ShapeId::of(17, 19)},
                                          {ShapeId::of(18, 12), 0, 15, {17, DamageDefinition::alien, 16}},
                                          {ShapeId::of(21, 5), 0, 7, {19, DamageDefinition::alien, 8}},
                                          {ShapeId::of(19, 13)},
                                          {ShapeId::of(20, 13)}}},
                              .play = standard_gameplay_settings(marathon_1)};
    for (int set = 0; set < texture_set_count; ++set) {
        settings.texture_sets[set].fill(none);
        settings.texture_sets[set].front() = first_wall_collection + set;
    }
    if (marathon_1) {
        // Marathon 1's skies are wall textures, tiled both ways.
        for (const int collection : {2, 17, 18, 19})
            settings.landscapes.push_back({collection, none, {3, 3, true}});
    }
    return settings;
}

}  // namespace talus
