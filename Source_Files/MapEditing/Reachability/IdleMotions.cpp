// Finds the motions that nothing can start.
#include "MapEditing/Reachability/Reachability.h"

#include <algorithm>
#include <cassert>
#include <set>

#include "GameWorld/State/Platform.h"
#include "MapEditing/Geometry/FloodFill.h"
#include "MapEditing/Reachability/UseRange.h"

namespace talus {
namespace {

using enum PlatformFlag;

/// Works out which tags, platforms and lights can be turned on.
class TriggerAnalysis {
public:
    TriggerAnalysis(const HeightSampler& sampler, const ScenarioSettings& settings,
                    const std::vector<bool>& is_reached)
        : level_(sampler.level()), is_reached_(is_reached) {
        // Connected to a reached polygon by any lines, whether or not a body can pass.
        std::vector<bool> is_joined(is_reached.size());
        for (Index i = 0; i < count_of(is_reached); ++i) {
            if (is_reached[i]) flood_fill(level_, i, is_joined, [](Index, Index) { return true; });
        }
        for (const PanelLocation& panel : panels_in(level_, settings)) {
            const bool starts_on = panel.type->panel_class == ControlPanelClass::tag_switch &&
                                   (panel.side->flags & Side::switch_is_on) != 0;
            if (starts_on || (panel.can_be_shot() && is_joined[panel.polygon]) ||
                std::ranges::any_of(polygons_to_press_from(sampler, panel),
                                    [&](Index polygon) { return is_reached[polygon]; }))
                use(panel);
        }
        // Monsters work doors, lifts and light triggers wherever they are.
        const bool has_monsters = std::ranges::count(level_.objects, ObjectKind::monster, &MapObject::kind) > 0;
        for (Index i = 0; i < count_of(is_reached); ++i) {
            const Polygon& polygon = level_.polygons[i];
            if (polygon.type == PolygonType::light_on_trigger && (is_reached[i] || has_monsters))
                lights_.insert(polygon.parameter);
            if (polygon.type == PolygonType::platform_on_trigger && is_reached[i])
                start_platform_in(polygon.parameter);
        }
        for (const Platform& platform : level_.platforms) {
            if (platform.has(starts_active) || is_on(platform.tag) ||
                (platform.has(is_player_controllable) && is_joined[platform.polygon]) ||
                (platform.has(is_monster_controllable) && has_monsters))
                start_platform_in(platform.polygon);
        }
        follow_platforms();
    }

    bool starts(const Motion& motion) const {
        const Index source = motion.rules.source;
        switch (motion.rules.trigger) {
            case MotionTrigger::start: return true;
            case MotionTrigger::enter:
                return std::ranges::any_of(motion.targets,
                                           [&](const MotionTarget& target) { return is_reached_[target.polygon]; });
            case MotionTrigger::tag: return is_on(source);
            case MotionTrigger::light: {
                const Light& light = level_.lights[source];
                return light.starts_on || light.free_running || is_on(light.tag) || lights_.contains(source);
            }
            case MotionTrigger::platform: return runs_[platform_in(level_, source)];
        }
        return true;
    }

private:
    bool is_on(int tag) const { return tag != 0 && (has_blank_terminal_ || tags_.contains(tag)); }

    void start_platform_in(Index polygon) {
        if (const Index platform = platform_in(level_, polygon); platform != none) started_.push_back(platform);
    }

    void use(const PanelLocation& panel) {
        const int target = panel.side->panel_parameter;
        const ControlPanelClass kind = panel.type->panel_class;
        if (kind == ControlPanelClass::light_switch) lights_.insert(target);
        if (kind == ControlPanelClass::platform_switch) start_platform_in(target);
        if (kind == ControlPanelClass::tag_switch) tags_.insert(target);
        if (kind != ControlPanelClass::terminal || !terminals_.insert(target).second) return;
        if (!is_index_of(target, level_.terminals)) {
            has_blank_terminal_ = true;
            return;
        }
        for (const TerminalPage& page : level_.terminals[target].pages) {
            if (page.kind == PageKind::tag) tags_.insert(page.parameter);
        }
    }

    void follow_platforms() {
        Graph forward(level_.platforms.size());
        for (Index i = 0; i < count_of(forward); ++i) {
            const Platform& platform = level_.platforms[i];
            if (!platform.has(starts_neighbours_on_starting) && !platform.has(starts_neighbours_on_stopping) &&
                !platform.has(starts_neighbours_at_each_end))
                continue;
            for (const Edge& edge : level_.polygons[platform.polygon].edges) {
                if (const Index next = platform_in(level_, edge.neighbour); next != none)
                    forward[i].push_back(next);
            }
        }
        runs_ = reachable_nodes(forward, started_);
        for (Index i = 0; i < count_of(runs_); ++i) {
            const Polygon& polygon = level_.polygons[level_.platforms[i].polygon];
            if (runs_[i] && level_.platforms[i].has(activates_light))
                lights_.insert({polygon.floor.texturing.light, polygon.ceiling.texturing.light});
        }
    }

    const Level& level_;
    const std::vector<bool>& is_reached_;
    std::set<int> terminals_;
    bool has_blank_terminal_ = false;
    std::set<int> tags_;
    std::set<Index> lights_;
    /// The platforms that something other than a platform starts.
    std::vector<Index> started_;
    /// For each platform, whether anything starts it.
    std::vector<bool> runs_;
};

}  // namespace

std::vector<Index> idle_motions(const HeightSampler& sampler, const ScenarioSettings& settings,
                                const std::vector<bool>& is_reached) {
    const std::vector<Motion>& motions = sampler.level().motions;
    assert(is_reached.size() == sampler.level().polygons.size());
    std::vector<Index> idle;
    if (motions.empty()) return idle;
    const TriggerAnalysis triggers(sampler, settings, is_reached);
    for (Index i = 0; i < count_of(motions); ++i) {
        if (!triggers.starts(motions[i])) idle.push_back(i);
    }
    return idle;
}

}  // namespace talus
