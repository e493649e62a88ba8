// Projectile flight, bouncing and radius damage.
#include <gtest/gtest.h>

#include <algorithm>

#include "Files/Physics/PhysicsFlags.h"
#include "GameWorld/Collision/LineOfSight.h"
#include "GameWorld/Combat/Damage.h"
#include "GameWorld/Combat/ProjectilePhysics.h"
#include "GameWorld/Combat/Projectiles.h"
#include "GameWorld/Inventory/Items.h"
#include "GameWorld/Monsters/Spawning.h"
#include "GameWorld/Views/WeaponView.h"
#include "Support/Arena.h"
#include "Support/Property.h"
#include "Support/RandomLevel.h"
#include "Support/StandardTypes.h"

namespace talus::test {
namespace {

void set_flag(Arena& arena, Index projectile, ProjectileFlag flag) {
    editable_constants(arena.world).physics.projectiles[projectile].flags |= 1U << static_cast<int>(flag);
}

class Shots : public testing::TestWithParam<Site> {
protected:
    static Shot level_shot(const Arena& arena, Index type, WorldPoint from, double height, double degrees = 0) {
        return {.type = type, .muzzle = arena.spot_at(from, height), .yaw = arena.angle(degrees)};
    }
};
INSTANTIATE_TEST_SUITE_P(Sites, Shots, testing::ValuesIn(sites()), testing::PrintToStringParamName());

TEST_P(Shots, AMissileBurstsOnARampAndNoneTunnelsThroughARidge) {
    Arena ramp_up(GetParam(), {{-9, 0}, {0, 4, ramp(0.5)}}, {-8, 1});
    fire(ramp_up.world, level_shot(ramp_up, rocket, {-1, 0}, 0.5));
    EXPECT_NEAR(ramp_up.place_of(ramp_up.watch("20 -", EventKind::impact).at(0).spot).x, 1, 0.003);

    Arena ridge(GetParam(), {{-4, -0.25}, {-0.25, 0, ramp(4, 1)}, {0, 0.25, ramp(-4, 1)}, {0.25, 4}}, {-3, 1});
    fire(ridge.world, level_shot(ridge, bullet, {-0.5, 0}, 0.5));
    const Event impact = ridge.watch("2 -", EventKind::impact).at(0);
    EXPECT_EQ(impact.subject, static_cast<Index>(HitKind::floor));
    EXPECT_NEAR(ridge.place_of(impact.spot).x, -0.125, 0.003);
    EXPECT_EQ(ridge.world.effects.at(0).spot, impact.spot);

    editable_level(ridge.world).slope_settings.exact_projectiles = false;
    fire(ridge.world, level_shot(ridge, bullet, {-0.5, 0}, 0.5));
    EXPECT_EQ(ridge.watch("9 -", EventKind::impact).at(0).subject, static_cast<Index>(HitKind::wall));
}

TEST_P(Shots, AShotJustAboveARampAndParallelToItNeverMeetsIt) {
    Arena arena(GetParam(), {{-9, 9, ramp(1)}}, {-8, 1});
    Shot shot = level_shot(arena, bullet, {0, 0}, 0.01);
    shot.pitch = full_turn / 8;
    fire(arena.world, shot);
    EXPECT_EQ(arena.watch("20 -", EventKind::impact).at(0).subject, static_cast<Index>(HitKind::wall));
}

TEST_P(Shots, ARidgeHidesAndSheltersAndARampDoesNeither) {
    const auto is_exposed = [](Arena arena, double from, double to) {
        const Spot eye = arena.spot_at({from, 0}, 0.6);
        const Spot other = arena.spot_at({to, 0}, 0.6);
        const Monster& victim = arena.monster(fighter, {to, 0});
        arena.world.bodies.update(arena.world);
        blast(arena.world, {.type = by_explosion, .base = 10}, {}, eye, 6 * units_per_world);
        EXPECT_EQ(has_line_of_sight(arena.world.level, eye, other, SightBlocker::opaque), victim.health < 40);
        return victim.health < 40;
    };
    const Arena ridge(GetParam(), {{-9, -1}, {-1, 0, ramp(1, 1)}, {0, 1, ramp(-1, 1)}, {1, 4}}, {-8.5, 1});
    const Arena slope(GetParam(), {{-9, 0}, {0, 4, ramp(0.5)}}, {-8.5, 1});
    const Arena block(GetParam(), {{-9, -1}, {-1, 1, level_at(1)}, {1, 4}}, {-8.5, 1});
    EXPECT_FALSE(is_exposed(ridge, -2, 2));
    EXPECT_FALSE(is_exposed(ridge, 2, -2));
    EXPECT_TRUE(is_exposed(slope, 0.5, 3.5));
    EXPECT_TRUE(is_exposed(slope, 3.5, 0.5));
    EXPECT_TRUE(is_exposed(block, -2, 2)) << "among flat floors, Marathon's rule holds";
}

TEST_P(Shots, ABombDroppedOnASlopeRollsDownItAndLosesEnergy) {
    for (const bool is_exact : {true, false}) {
        Arena arena(GetParam(), {{-14, -9, level_at(-4.5)}, {-9, 9, ramp(0.5)}}, {8, 1});
        editable_level(arena.world).slope_settings.exact_projectiles = is_exact;
        editable_constants(arena.world).physics.projectiles[bomb].speed = 0;
        fire(arena.world, level_shot(arena, bomb, {4, 0}, 0.05));
        double energy = 1e30;
        double u = 4;
        EXPECT_TRUE(arena.run_until(600, [&] {
            if (arena.world.projectiles.empty()) return true;
            const Projectile& rolling = arena.world.projectiles[0];
            const double speed = length_of({rolling.velocity.across, rolling.velocity.up + rolling.fall}) / 64.0;
            // In units and ticks, with a gravity of 2. The tick's own fall is taken at its middle.
            const double now = speed * speed / 2 + 2.0 * to_units(rolling.spot.z) - rolling.fall / 64.0;
            EXPECT_LE(now, energy + 0.02 * speed * speed + 4);
            energy = std::min(energy, now);
            u = arena.place_of(rolling.spot).x;
            EXPECT_NEAR(arena.place_of(rolling.spot).y, 0, 0.05);
            return false;
        }));
        EXPECT_LT(u, -8.5) << is_exact;
    }
}

TEST(Projectiles, AReboundIsAboutTheTrueNormal) {
    const FineVector3 after = reflected({{}, -fixed_one}, {fixed_one / 2, 0}, fixed_one);
    EXPECT_NEAR(after.across.x, -0.8 * fixed_one, 2);
    EXPECT_EQ(after.across.y, 0);
    EXPECT_NEAR(after.up, 0.6 * fixed_one, 2);
}

TEST(Projectiles, AGrenadeFallsByOneUnitEachTickAndLandsWhereItsArcSays) {
    Arena arena = armed_with(rifle);
    const std::vector<Spot> arc = grenade_trajectory_of(arena.world, 0);
    // From 614 - 100 units up: 32 ticks fall 528, and 31 only 496.
    EXPECT_EQ(arc.size(), 1U + 32);
    EXPECT_NEAR(to_units(arc.back().position.x), 128 + 256 * (31 + 18 / 32.0), 4);
    EXPECT_EQ(arena.watch("1 fire2; 40 -", EventKind::impact).at(0).spot, arc.back());
    EXPECT_TRUE(grenade_trajectory_of(armed_with(pistol).world, 0).empty());
}

TEST(Projectiles, AFusedGrenadeLobbedOntoALevelFloorBouncesLowerAndBurstsTwoSecondsLater) {
    Arena arena = long_hall();
    for (const ProjectileFlag flag : {ProjectileFlag::rebounds, ProjectileFlag::has_a_fuse})
        set_flag(arena, grenade, flag);
    editable_constants(arena.world).physics.projectiles[grenade].speed = 32;
    const Trajectory path = predict_trajectory(
        arena.world,
        projectile_for(arena.world,
                       {.type = grenade, .muzzle = arena.spot_at({1, 1}, 0.1), .pitch = full_turn / 8}));
    const auto landing =
        std::find_if(path.spots.begin(), path.spots.end(), [](const Spot& spot) { return spot.z == 0; });
    const auto is_lower = [](const Spot& a, const Spot& b) { return a.z < b.z; };
    ASSERT_EQ(path.spots.end() - landing, 1 + 2 * ticks_per_second);
    EXPECT_EQ(path.end.hit, HitKind::floor);
    // With 3/4 of the speed it rises to 9/16 of the height.
    EXPECT_NEAR(static_cast<double>(std::max_element(landing, path.spots.end(), is_lower)->z) /
                    std::max_element(path.spots.begin(), landing, is_lower)->z,
                9.0 / 16, 0.05);
}

TEST(Projectiles, TheArcOfAReboundingGrenadeIsItsPathOverAnyHills) {
    for_all_seeds(10, [](Random& random) {
        Arena arena(Site{}, random_hills(random), {3.6, 3.6}, between(random, 0, 360));
        editable_level(arena.world).slope_settings.friction = 64 * fixed_one;
        set_flag(arena, grenade, ProjectileFlag::rebounds);
        give_item(arena.world, 0, rifle);
        arena.run("60 -");
        const std::vector<Spot> arc = grenade_trajectory_of(arena.world, 0);
        EXPECT_EQ(arena.watch("1 fire2; 400 -", EventKind::impact).at(0).spot, arc.back());
        for (const Spot& spot : arc)
            EXPECT_GE(spot.z, arena.world.level.polygons[spot.polygon].floor.surface.height_at(spot.position) -
                                  4 * fine_per_unit);
    });
}

TEST(Projectiles, AGuidedProjectileTurnsToItsTargetAndOthersMiss) {
    for (const bool is_guided : {false, true}) {
        Arena arena = long_hall();
        fire(arena.world, {.type = is_guided ? guided_bolt : compiler_bolt,
                           .target = Actor::player(0),
                           .muzzle = arena.spot_at({10, 3}, 0.5),
                           .yaw = half_turn});
        arena.run("200 -");
        EXPECT_EQ(arena.player().vitals.health < 150, is_guided);
    }
}

TEST(Projectiles, RangeBodiesAndFlagsEndAFlight) {
    const auto victims_of = [](Index type, std::optional<ProjectileFlag> flag, double first) {
        Arena arena = long_hall();
        if (flag) set_flag(arena, type, *flag);
        for (const double u : {first, first + 0.7}) arena.monster(fighter, {u, 5}, 0).health = 1000;
        fire(arena.world, {.type = type, .muzzle = arena.spot_at({0, 5}, 0.5)});
        arena.run("12 -");
        return (arena.world.monsters[0].health < 1000 ? 1 : 0) + (arena.world.monsters[1].health < 1000 ? 2 : 0);
    };
    EXPECT_EQ(victims_of(bullet, {}, 3), 1);
    EXPECT_EQ(victims_of(bullet, ProjectileFlag::passes_through_victims, 3), 3);
    EXPECT_EQ(victims_of(bullet, ProjectileFlag::ignores_bodies, 3), 0);
    EXPECT_EQ(victims_of(staff, {}, 1.1), 1);
    EXPECT_EQ(victims_of(staff, {}, 1.3), 0);
    EXPECT_EQ(victims_of(flame, {}, 2), 1) << "it lingers, and hurts once";
    EXPECT_EQ(victims_of(rocket, {}, 2), 3);
}

TEST(Projectiles, StrikeTheNearestBodyInTheirOwnSpaceAndOfEqualsTheFirstInNumber) {
    // The second room covers the middle of the first, and no line joins them.
    Arena arena({}, {{-9, 9}, {0, 4, level_at(0), level_at(30), -1, 1}}, {-8, 1.5});
    const auto stand = [&](Index room, double u) {
        return add_monster(arena.world, fighter, {room, world_to_fine(WorldPoint{u, 0})}, 0);
    };
    stand(0, 6);
    const Index elsewhere = stand(1, 1);
    const Index nearest = stand(0, 3);
    const Index twin = stand(0, 3);
    stand(1, 2);
    arena.world.bodies.update(arena.world);
    const auto struck_from = [&](Index room, Actor spared) {
        constexpr Fine height = fine_per_world / 2;
        const std::optional<ActorHit> hit = first_actor_hit(arena.world, {room, {fine_per_world / 4, 0}, height},
                                                            {{8 * fine_per_world, 0}, height}, 0, {}, spared);
        return hit ? hit->actor.index : none;
    };
    EXPECT_EQ(struck_from(0, {}), nearest);
    EXPECT_EQ(struck_from(0, Actor::monster(nearest)), twin);
    EXPECT_EQ(struck_from(1, {}), elsewhere);
}

TEST(Projectiles, LiquidsStopOrPassOrShortThem) {
    const auto pool = [] {
        Level level = build_level({}, {{-9, 9, ramp(-0.5)}});
        level.medias = {{.low = -512, .high = -512}};
        level.polygons[0].media = 0;
        return Arena(Site{}, level, {-8, 0});
    };
    const auto end_of = [&](Index type) {
        Arena arena = pool();
        fire(arena.world, {.type = type, .muzzle = arena.spot_at({4, 0}, 3), .pitch = -quarter_turn});
        const Event impact = arena.watch("2 -; 2 -", EventKind::impact).at(0);
        EXPECT_EQ(arena.world.effects.at(0).type, 34) << "a small splash of water";
        return fine_to_world(impact.spot.z);
    };
    EXPECT_NEAR(end_of(bullet), -0.5, 0.002);
    EXPECT_NEAR(end_of(smg_bullet), -2, 0.002);

    Arena arena = pool();
    const Monster& swimmer = arena.monster(fighter, {6.5, 0});
    arena.run("1 -");
    fire(arena.world, {.type = fusion_bolt, .muzzle = arena.spot_at({6, 0}, 0.3), .yaw = half_turn});
    EXPECT_TRUE(arena.world.projectiles.empty());
    EXPECT_LE(swimmer.health, 40 - 30);
}

TEST(Projectiles, AFlaggedProjectileTogglesSwitches) {
    for (const Index type : {bullet, grenade}) {
        Arena arena(Site{},
                    [] {
                        Level level = build_level({}, {{-4, 2}});
                        Side& side = level.sides[level.polygons[0].edges[1].side];
                        side.flags = Side::is_control_panel;
                        side.panel_type = 4;  // A light switch.
                        return level;
                    }(),
                    {-3, 1});
        fire(arena.world, {.type = type, .muzzle = arena.spot_at({0, 0}, 1)});
        arena.run("20 -");
        EXPECT_EQ(arena.world.lights[0].is_on(), type == bullet);
    }
}

}  // namespace
}  // namespace talus::test
