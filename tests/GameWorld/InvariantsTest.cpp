// Properties that must hold for any level and any input.
#include <gtest/gtest.h>

#include <algorithm>

#include "Files/Physics/StandardPhysics.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Objects/Props.h"
#include "GameWorld/Simulation.h"
#include "Support/Arena.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/RealWorld.h"

namespace talus::test {
namespace {

World with_player(World world, const PlayerStart& start) {
    world.players.push_back(spawn_player(world, start));
    return world;
}

World random_world(Random& random) {
    Level level = random.up_to(4) == 0 ? double_loop(random) : random_level(random);
    if (random.up_to(2) > 0) enliven(level, random);
    const PlayerStart start{0, fine_centre_of(level.polygons[0].corners)};
    return with_player({std::move(level), {}, standard_settings(false), random.next()}, start);
}

template <typename Check>
void wander(World& world, Random& random, int ticks, const Check& check) {
    PlayerInput input;
    for (int i = 0; i < ticks && !testing::Test::HasFatalFailure(); ++i) {
        if (i % 12 == 0) input = random_input(random);
        const Player before = world.players.front();
        checked_tick(world, {&input, 1});
        check(before, world.players.front());
    }
}

/// Whether the player can walk away in some direction. An icy pit is a legitimate trap, so sliding is turned off.
bool can_move(const World& world) {
    for (Angle yaw = 0; yaw < full_turn; yaw += 16) {
        World trial = world;
        editable_level(trial).slope_settings.gravity = false;
        for (Polygon& polygon : editable_level(trial).polygons) polygon.friction.reset();
        trial.players.front().yaw = yaw * fine_step;
        const PlayerInput input = PlayerInput{}.hold(ActionFlag::forward);
        for (int i = 0; i < 40; ++i) {
            tick(trial, {&input, 1});
            if (length_of(trial.players.front().position - world.players.front().position) > fine_per_world / 32)
                return true;
        }
    }
    return false;
}

TEST(Invariants, ABodyStaysInsideAndBetweenFloorAndCeiling) {
    for_all_seeds(150, [](Random& random) {
        World world = random_world(random);
        wander(world, random, 900, [&](const Player& before, const Player& player) {
            const Polygon& polygon = world.level.polygons[player.polygon];
            const Fine floor = polygon.floor.surface.height_at(player.position);
            SCOPED_TRACE(world.ticks);
            ASSERT_TRUE(contains(polygon.corners, to_units(player.position)));
            ASSERT_GE(polygon.headroom_at(player.position), to_fine(819));
            // Marathon's spring lets the feet lag behind a step, and dip on landing.
            ASSERT_GE(player.feet, floor - to_fine(341 + 128));
            // Away from slopes it also lets the head overshoot into a low ceiling.
            ASSERT_LE(player.feet + to_fine(819),
                      polygon.ceiling.surface.height_at(player.position) +
                          (world.collision.surroundings[player.polygon].has_slopes ? 0 : to_fine(128)));
            ASSERT_LT(length_of(player.position - before.position), to_fine(256 + 160));
        });
        EXPECT_TRUE(can_move(world));
    });
}

TEST(Invariants, ABodyLeftAloneNeverGainsEnergyAndComesToRest) {
    for_all_seeds(150, [](Random& random) {
        const Level level = random_hills(random);
        const auto polygon = static_cast<Index>(random.up_to(count_of(level.polygons) - 1));
        const PlayerStart start{polygon, fine_centre_of(level.polygons[polygon].corners),
                                world_to_fine(between(random, 0, 1))};
        World world = with_player({level, {}, standard_settings(false), 1}, start);
        const Player& player = world.players.front();
        constexpr int gravity = 163;
        // Energy, as a height: that of the feet, plus the height that the horizontal speed could climb.
        const auto energy_after = [&](const Player& before) {
            const FinePoint stride = player.position - before.position;
            return fine_to_world(player.feet) +
                   static_cast<double>(dot(stride, stride)) / (2 * gravity) / fine_per_world;
        };
        const double at_first = energy_after(player);
        const PlayerInput none_held;
        for (int i = 0; i < 1500; ++i) {
            const Player before = player;
            tick(world, {&none_held, 1});
            ASSERT_LE(energy_after(before), at_first + 0.01) << "tick " << i;
            ASSERT_GE(player.feet, level.polygons[player.polygon].floor.surface.height_at(player.position))
                << "tick " << i;
        }
        EXPECT_TRUE(player.is_still || level.slope_settings.friction < fixed_one / 10);
    });
}

TEST(Invariants, ACopyOfTheWorldGoesOnExactlyAsTheOriginal) {
    for_all_seeds(10, [](Random& random) {
        const auto ignore = [](const Player&, const Player&) {};
        World world = random_world(random);
        wander(world, random, 100, ignore);
        World copy = world;
        Random same = random;
        wander(world, random, 100, ignore);
        EXPECT_NE(hash_of(world), hash_of(copy));
        wander(copy, same, 100, ignore);
        EXPECT_EQ(hash_of(world), hash_of(copy));
    });
}

TEST(Invariants, ThePlayerStaysInsideEveryRealLevel) {
    REQUIRE_REAL_DATA();
    for (const std::vector<std::string>& row : read_table(real_file("levels.tsv"))) {
        SCOPED_TRACE(row[0] + " level " + row[1]);
        World world = real_world(row);
        world.players.push_back(spawn_player(world, default_start(world.level)));
        Random random{7};
        wander(world, random, 3000, [&](const Player&, const Player& player) {
            const Outline outline = world.level.polygons[player.polygon].corners;
            ASSERT_TRUE(contains(outline, to_units(player.position)) ||
                        is_near_an_edge(to_units(player.position), outline, 2))
                << "polygon " << player.polygon << " at " << to_units(player.position).x << ','
                << to_units(player.position).y;
        });
    }
}

TEST(PointGrid, FindAllThatIsInABoxAndNothingFarOutsideIt) {
    constexpr Index count = 150;
    constexpr Fine cell = fine_per_world / 4;
    int found = 0;
    for_all_seeds(3, [&](Random& random) {
        const auto within = [&](double reach) {
            return world_to_fine(WorldPoint{between(random, -reach, reach), between(random, -reach, reach)});
        };
        PointGrid grid(count);
        std::vector<std::optional<FinePoint>> places(count);
        for (int move = 0; move < 1000; ++move) {
            const auto point = static_cast<Index>(random.up_to(count - 1));
            places[point] = random.up_to(4) > 0 ? std::optional(within(31.99)) : std::nullopt;
            places[point] ? grid.put(point, *places[point]) : grid.remove(point);

            // Some boxes reach past the rim of the world.
            const FinePoint low = within(32) - FinePoint{8 * fine_per_world, 8 * fine_per_world};
            const FinePoint high = low + world_to_fine(WorldPoint{between(random, 8, 24), between(random, 8, 24)});
            std::vector<bool> is_found(count);
            grid.for_each_in(low, high, [&](Index i) { is_found[i] = true; });
            for (Index i = 0; i < count; ++i) {
                const auto is_in = [&](Fine margin) {
                    return places[i] && places[i]->x >= low.x - margin && places[i]->x <= high.x + margin &&
                           places[i]->y >= low.y - margin && places[i]->y <= high.y + margin;
                };
                ASSERT_TRUE(is_found[i] ? is_in(cell) : !is_in(0)) << i;
                found += is_found[i] ? 1 : 0;
            }
        }
    });
    EXPECT_GT(found, 3000);
}

TEST(BroadPhase, FindsAfterEachTickWhatASearchOfEveryMonsterDoes) {
    int found = 0;
    for_all_seeds(3, [&](Random& random) {
        World world(random_hills(random), standard_physics(), standard_settings(false), random.next());
        for (Index i = 0; i < count_of(world.level.polygons); ++i)
            wake(world,
                 add_monster(world, fighter,
                             spot_on_floor(world.level, i, fine_centre_of(world.level.polygons[i].corners)), 0));
        for (int ticks = 0; ticks < 200; ++ticks) {
            checked_tick(world, {});
            const FinePoint place = world_to_fine(WorldPoint{between(random, 0, 7), between(random, 0, 7)});
            const Fine reach = world_to_fine(between(random, 0, 2));
            std::vector<Index> expected;
            for (Index i = 0; i < count_of(world.monsters); ++i) {
                const Cylinder body = cylinder_of(world, Actor::monster(i));
                const FinePoint way = body.base.position - place;
                if (is_solid(world, body.actor) && std::max(std::abs(way.x), std::abs(way.y)) < reach + body.radius)
                    expected.push_back(i);
            }
            std::vector<Index> near;
            for (const Cylinder& body : actors_near(world, place, place, reach)) near.push_back(body.actor.index);
            std::sort(near.begin(), near.end());
            ASSERT_EQ(near, expected);
            found += count_of(near);
        }
    });
    EXPECT_GT(found, 600);
}

}  // namespace
}  // namespace talus::test
