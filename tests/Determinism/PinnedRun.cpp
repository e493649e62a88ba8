// Plays a long fixed run under each set of rules, and fails unless it ends on the pinned hash. CI builds it with
// two compilers at two levels of optimisation. Films store these hashes, so a new one breaks them: put a change in
// behaviour behind a switch in Core/Rules.h, and never pin a new hash for the first release's rules.
#include <fmt/core.h>

#include "Core/Program.h"
#include "Files/Physics/StandardPhysics.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Simulation.h"
#include "Map/SurfaceShape.h"
#include "Support/RandomLevel.h"
#include "Support/WorldCheck.h"

namespace talus::test {
namespace {

struct Pin {
    const char* name;
    Rules rules;
    std::uint64_t hash;
};

constexpr std::array pins{Pin{"the first release's rules", first_release_rules, 0x57db8a5b21c9b4f1},
                          Pin{"Marathon's rules", marathon_rules, 0xc025ba83f5108bea}};
constexpr int levels = 20;
constexpr int ticks_in_each = 1000;

std::uint64_t play(const Rules& rules) {
    Random random{26};
    std::uint64_t hash = 0;
    for (int i = 0; i < levels; ++i) {
        Level level = random_level(random);
        if (i == 0) {
            // A plane whose coefficients no binary fraction holds.
            const WorldPoint c = to_world(centre_of(level.polygons[0].corners));
            const SurfaceShape shape{.vertices = {{c.x, c.y, 0}, {c.x + 3, c.y + 1, 1}, {c.x + 1, c.y + 7, 2}}};
            level.polygons[0].floor.surface = make_surface(shape, level.polygons[0].corners, 0);
        }
        enliven(level, random);
        const PlayerStart start{0, fine_centre_of(level.polygons[0].corners)};
        level.slope_settings.exact_pathing = i % 2 == 0;
        level.monster_placements.resize(47);
        for (int added = 0; added < 4; ++added)
            level.monster_placements[1 + random.up_to(45)] = {
                .has_random_location = true, .initial_count = 1, .min_count = 1};
        World world(std::move(level), standard_physics(), standard_settings(false), random.next(), rules);
        world.players.push_back(spawn_player(world, start));
        populate(world, true);
        world.players[0].vitals.health = 3000;
        give_item(world, 0, 1 + 2 * (i % 3));
        PlayerInput input;
        for (int t = 0; t < ticks_in_each; ++t) {
            if (t % 12 == 0) input = random_fighting(random);
            checked_tick(world, {&input, 1});
            hash = Random{hash ^ hash_of(world)}.next();
        }
    }
    return hash;
}

}  // namespace
}  // namespace talus::test

int main() {
    return talus::run_program("talus-pinned-run", [](talus::Warnings&) {
        bool all_match = true;
        for (const talus::test::Pin& pin : talus::test::pins) {
            const std::uint64_t hash = talus::test::play(pin.rules);
            fmt::print("Under {} the run ends on {:#018x}; the pinned hash is {:#018x}.\n", pin.name, hash,
                       pin.hash);
            all_match = all_match && hash == pin.hash;
        }
        return all_match ? talus::exit_done : talus::exit_bad_input;
    });
}
